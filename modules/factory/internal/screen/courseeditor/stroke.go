package courseeditor

import (
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

var (
	paintSound = audio.NewCue(audio.Tone{
		Wave: audio.Sine, Pitch: 620, EndPitch: 480, Length: 0.05, Attack: 0.005, Gain: 0.09,
	})
	tileSound = audio.NewCue(audio.Tone{
		Wave: audio.Sine, Pitch: 150, EndPitch: 70, Length: 0.18, Attack: 0.01, Gain: 0.25,
	})
)

// stroke is one use of a tool, from the press of the button to its release.
type stroke struct {
	down bool
	// last is where the tool was last used. No ghost hides the result there.
	last spot
	// flag is the number of the flag that is being dragged.
	flag int
}

// nowhere is far from every board.
var nowhere = spot{pos: board.Pos{X: -1000, Y: -1000}}

// work uses the tool as the mouse says.
func (s *screen) work(touch ui.Touch, at spot) {
	switch {
	case s.tool == lookTool:
	case touch.Pressed:
		s.plan.EndStep()
		s.stroke = stroke{last: at}
		if why := s.objection(at); why.Key != "" {
			s.app.Report(why)
			return
		}
		s.stroke.down = !s.tool.once
		s.use(s.tool.use, at, true)
		s.stroke.flag = s.plan.Course().FlagAt(at.pos)
	case touch.RightClicked:
		s.plan.EndStep()
		s.stroke = stroke{last: at}
		s.use(s.tool.undo, at, false)
	case touch.Held && s.stroke.down:
		s.drag(at)
	case s.stroke.down:
		s.stroke.down = false
	case !touch.Hovered || s.tool.reach != tiles && at.pos != s.stroke.last.pos:
		s.stroke.last = nowhere
	}
}

func (s *screen) use(do change, at spot, adding bool) {
	if s.tool != tileTool {
		if do != nil {
			s.change(func(c *board.Course) { do(c, at, s.settings) })
		}
		return
	}
	first, corner := board.Pos{X: 1, Y: 1}, edit.Corner(at.pos)
	origin := first
	s.change(func(c *board.Course) {
		if adding {
			origin = edit.PlaceTile(c, s.chosenTile(), corner)
		} else if c.Board.Contains(corner) {
			origin = edit.RemoveTile(c, corner)
		}
	})
	// The squares are counted anew, and the picture must not jump.
	s.viewer.Centre = s.viewer.Centre.Sub(draw.Centre(origin).Sub(draw.Centre(first)))
	s.stroke.last.pos = board.Pos{X: at.pos.X - origin.X + 1, Y: at.pos.Y - origin.Y + 1}
}

func (s *screen) change(change func(*board.Course)) {
	switch changed := s.plan.Change(change); {
	case changed && s.tool.reach == tiles:
		s.app.Sound.Play(tileSound)
	case changed:
		s.app.Sound.Play(paintSound)
	}
}

// drag carries the stroke on, through every square that a quick hand has skipped.
func (s *screen) drag(to spot) {
	from := s.stroke.last
	switch {
	case s.tool.reach != sides:
	case from.side == board.North || from.side == board.South:
		to.pos.Y = from.pos.Y // walls run straight
	default:
		to.pos.X = from.pos.X
	}
	if to.pos == from.pos {
		return
	}
	s.stroke.last.pos = to.pos
	s.change(func(c *board.Course) {
		if s.tool == flagTool {
			edit.MoveFlag(c, s.stroke.flag, to.pos)
			return
		}
		for pos := from.pos; pos != to.pos; {
			d := draw.Heading(pos, to.pos)
			if s.tool.option == facingOption {
				s.settings.facing = d
				edit.RunBelt(c.Board, pos, d, s.tool == expressTool)
			} else {
				s.tool.use(c, spot{pos.Step(d), from.side}, s.settings)
			}
			pos = pos.Step(d)
		}
	})
}
