package play

import (
	"math"
	"sort"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

// logLine is one sentence about a side, and the position at which it happened.
type logLine struct {
	frame    int
	position float64
	side     team.Side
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
// It leaves out the events that are hidden.
func (b *logBook) catchUp(play *stage.Playback, hidden func(battle.Event) bool) (faults []error) {
	t := play.Timeline
	if b.of != t {
		b.of, b.read, b.lines = t, 0, nil
	}
	for _, frame := range t.Frames()[b.read:] {
		for _, cue := range play.Script(b.read + 1).Cues {
			if hidden(cue.Event) {
				continue
			}
			line := logLine{
				frame: b.read, position: float64(b.read) + max(cue.At, 0.01),
				side: frame.After.SideOf(cue.Event), routine: narration.Routine(cue.Event),
			}
			_, named := cue.Event.(battle.Retired) // its sentence names the ship
			for _, line.text = range narration.Tell(frame.After, cue.Event) {
				if whose := frame.After.Whose(cue.Event); whose != nil && !named {
					line.text = lang.P("log.line", "ship", whose.Name).With("what", line.text)
				}
				if _, failed := cue.Event.(battle.DoctrineFailed); failed {
					faults = append(faults, line.text)
				}
				b.lines = append(b.lines, line)
			}
		}
		b.read++
		if b.read == t.Len() {
			b.marks = t.Marks()
		}
	}
	return faults
}

// upTo returns how many lines have happened at a position.
func (b *logBook) upTo(position float64) int {
	return sort.Search(len(b.lines), func(i int) bool { return b.lines[i].position > position+1e-9 })
}

// jumpTo pauses just after a line's event, while its effect is still to be seen.
func (s *Screen) jumpTo(line *logLine) {
	s.play.Seek(min(line.position+0.04, float64(line.frame+1)))
	s.play.Clock.Paused = true
}

// drawTicker shows the latest news like a subtitle, and cuts its room off the bottom of r.
func (s *Screen) drawTicker(u *ui.UI, r *art.Rect) {
	const staleAfter, mostLines = 2, 2 // phases, and lines of text
	now, spent := s.play.Position(), 0.0
	lines := s.log.lines[:s.log.upTo(now)]
	r.CutBottom(4)
	for i := len(lines) - 1; i >= 0 && lines[i].position > now-staleAfter; i-- {
		if lines[i].routine {
			continue
		}
		text := u.Say(lines[i].text)
		height := art.Small.Height(text, r.W-2*ui.Gap)
		if spent > 0 && spent+height > mostLines*art.Small.LineHeight() {
			return
		}
		row := art.Around(r.CutBottom(height+2).Centre(), min(art.Small.Width(text)+2*ui.Gap+4, r.W), height+2)
		u.Cover(row)
		u.Rounded(row, 4, art.Space.Scaled(0.8))
		s.drawLogLine(u, row, &lines[i], spent == 0)
		spent += height
	}
}

func (s *Screen) drawLogLine(u *ui.UI, r art.Rect, line *logLine, bright bool) {
	style := art.Small
	if bright {
		style.Color = art.Ink
	}
	if !s.commanding && u.Tile(r, ui.Button{Flat: true}).Clicked {
		s.jumpTo(line)
	}
	u.Save()
	u.Clip(r)
	u.Rounded(art.R(r.X+1, r.Y+3, 3, r.H-6), 1.5, palette.Side(line.side))
	u.Paragraph(art.R(r.X+ui.Gap+2, r.Y+math.Mod(r.H, style.LineHeight())/2, r.W-2*ui.Gap, r.H), u.Say(line.text),
		style)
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
