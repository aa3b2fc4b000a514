package play

import (
	"math"
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// logLine is one sentence about a side, and the position at which it happened.
type logLine struct {
	frame    int
	position float64
	side     battle.Side
	text     lang.Phrase
	routine  bool
	// height is that of text in the drawer, in the language that it was measured in.
	height   float64
	measured lang.Code
}

// logBook holds the log and the key events of the phases played.
type logBook struct {
	of    *timeline.Timeline
	read  int // phases
	lines []logLine
	marks []timeline.Mark

	scroll      ui.Scroll
	showRoutine bool
	followed    int // the line that the drawer last scrolled to
}

// catchUp reads the phases that are new, and returns the failures of doctrines among them.
func (b *logBook) catchUp(t *timeline.Timeline) (faults []error) {
	if b.of != t {
		b.of, b.read, b.lines = t, 0, nil
	}
	for _, frame := range t.Frames()[b.read:] {
		for _, cue := range stage.NewScript(frame.Before, frame.Events, frame.After).Cues {
			line := logLine{frame: b.read, position: float64(b.read) + max(cue.At, 0.01), side: cue.Event.Whose(), routine: narration.Routine(cue.Event)}
			for _, line.text = range narration.Tell(frame.After, cue.Event) {
				if _, last := cue.Event.(battle.Ended); !last {
					line.text = lang.P("log.line", "ship", frame.After.Ships[line.side].Name).With("what", line.text)
				}
				if _, failed := cue.Event.(battle.DoctrineFailed); failed {
					faults = append(faults, line.text)
				}
				b.lines = append(b.lines, line)
			}
		}
		if b.read++; b.read == t.Len() {
			b.marks = t.Marks()
		}
	}
	return faults
}

// upTo returns how many lines have happened at a position.
func (b *logBook) upTo(position float64) int {
	if i := slices.IndexFunc(b.lines, func(l logLine) bool { return l.position > position+1e-9 }); i >= 0 {
		return i
	}
	return len(b.lines)
}

// jumpTo pauses just after a line's event, while its effect is still to be seen.
func (s *Screen) jumpTo(line *logLine) {
	s.play.Seek(min(line.position+0.04, float64(line.frame+1)))
	s.play.Clock.Paused = true
}

// drawTicker shows the latest lines, beside the timeline.
func (s *Screen) drawTicker(u *ui.UI, r art.Rect) {
	const staleAfter = 3 // phases, after which routine lines may push older news out
	lines, newest := s.log.lines[:s.log.upTo(s.play.Position())], true
	if len(lines) == 0 {
		u.Paragraph(r.Pad(ui.Gap, 8), u.T("log.empty"), art.Small)
	}
	newsIsFresh := slices.ContainsFunc(lines, func(l logLine) bool { return !l.routine && l.position > s.play.Position()-staleAfter })
	for i := len(lines) - 1; i >= 0; i-- {
		line := &lines[i]
		if line.routine && newsIsFresh {
			continue
		}
		height := art.Small.Height(u.Say(line.text), r.W-2*ui.Gap)
		if height > r.H+1 && !newest {
			return
		}
		s.drawLogLine(u, r.CutBottom(min(height, r.H)), line, newest)
		newest = false
	}
}

func (s *Screen) drawLogLine(u *ui.UI, r art.Rect, line *logLine, bright bool) {
	style := art.Small
	if bright {
		style.Color = art.Ink
	}
	if u.Tile(r, ui.Button{Flat: true}).Clicked {
		s.jumpTo(line)
	}
	u.Save()
	u.Clip(r)
	u.Rounded(art.R(r.X+1, r.Y+3, 3, r.H-6), 1.5, stage.SideColor(line.side))
	u.Paragraph(art.R(r.X+ui.Gap+2, r.Y+math.Mod(r.H, style.LineHeight())/2, r.W-2*ui.Gap, r.H), u.Say(line.text), style)
	u.Restore()
}

// drawLog shows the whole log in the drawer, and keeps the present in view.
func (s *Screen) drawLog(u *ui.UI, r art.Rect) {
	if r.Empty() {
		return
	}
	b, inside := &s.log, u.Panel(r)
	if sideHeader(u, &inside, u.T("tool.log")) {
		s.drawer = noDrawer
	}
	if u.Toggle(inside.CutBottom(26), u.T("log.routine"), &b.showRoutine) {
		b.followed = -1
	}
	inside.CutBottom(ui.Gap)
	happened, present := b.upTo(s.play.Position()), 0.0
	b.scroll.Draw(u, inside, func(content art.Rect) float64 {
		top, frame := content.Y, -1
		content.W = inside.W - ui.ScrollBarWidth
		// Of the newest phase only what has been seen is told.
		for i := range max(happened, b.upTo(float64(b.read-1))) {
			line := &b.lines[i]
			if line.routine && !b.showRoutine {
				continue
			}
			if line.frame != frame {
				if head := content.CutTop(24); u.Shows(head.Centre(), 24) {
					u.Label(head, u.Say(narration.When(s.standing(), line.frame)), art.Strong.Sized(13).In(art.Quiet))
				}
				frame = line.frame
			}
			if line.measured != u.Code() {
				line.height, line.measured = art.Small.Height(u.Say(line.text), content.W-2*ui.Gap)+4, u.Code()
			}
			if row := content.CutTop(line.height); u.Shows(row.Centre(), row.H) {
				s.drawLogLine(u, row, line, i < happened)
			}
			if i < happened {
				present = content.Y - top
			}
		}
		return content.Y
	})
	if reading := s.play.Clock.Paused && u.Over(r) && b.followed >= 0; b.followed != happened && !reading {
		b.scroll.Offset = present - inside.H
	}
	b.followed = happened
}
