package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *Screen) scoutIsOn() bool { return s.scouting && !s.state.NoScout }

// drawGhosts shows the Scout: for the program being made, or for those being played.
func (s *Screen) drawGhosts(u *ui.UI) {
	switch {
	case s.showsAdvice():
		s.drawGhost(u, s.draft.seat, &s.draft.advice.plan, art.Violet)
	case !s.scoutIsOn():
	case s.playing != nil:
		for seat, plan := range s.playing.plans {
			if s.seated(seat) {
				s.drawGhost(u, seat, &plan, s.color(seat))
			}
		}
	case s.showsProgram():
		s.drawGhost(u, s.draft.seat, &s.draft.plan, s.color(s.draft.seat))
	}
}

func (s *Screen) drawGhost(u *ui.UI, seat int, plan *scout.Plan, color pixel.RGBA) {
	if len(plan.After) == 0 {
		return
	}
	color = art.Mix(color, art.White, 0.35)
	end := draw.Centre(plan.End.Pos)
	if plan.Death != nil {
		color = art.Red
	}
	points := make([]pixel.Vec, len(plan.Path))
	for i, pos := range plan.Path {
		points[i] = draw.Centre(pos)
	}
	if len(points) > 1 {
		u.Path(points, 11, art.Space.Scaled(0.45))
		u.Dashes(points, 5, 11, 26*s.ticking, color)
	}
	for i, after := range plan.After {
		// A square on which several phases end shows the last of them.
		stays := i+1 < len(plan.After) && plan.After[i+1].Pos == after.Pos
		if at := draw.Centre(after.Pos); !stays && at != end {
			u.Disc(at, 14, art.Space)
			u.Ring(at, 14, 2.5, color)
			u.Text(at, lang.N(i+1), art.Strong.Sized(19).Centred())
		}
	}
	box := art.Around(end, draw.Size, draw.Size)
	u.Rounded(box.Inset(2), 10, color.Scaled(0.16))
	u.Border(box.Inset(1), 10, 3, color)
	if plan.Death != nil {
		u.Sprite(draw.IconWreck, box.Inset(11), art.Red)
		return
	}
	angle := draw.Angle(plan.End.Facing)
	draw.Portrait(u.Canvas, box.Inset(6), s.setup.Players[seat].Colour, angle, art.White.Scaled(0.55))
	draw.Pointer(u.Canvas, end, angle, color)
}

// verdict is what the Scout has to say of a plan.
func verdict(plan *scout.Plan) (lang.Phrase, pixel.RGBA) {
	switch damage := plan.End.Damage - plan.Start.Damage; {
	case plan.Death != nil:
		death := lang.P("factory.scout.death", "phase", lang.N(plan.Death.Phase))
		return death.With("cause", causeOfDeath(plan.Death.Cause)), art.Red
	case plan.End.Status == factory.Finished:
		return lang.P("factory.scout.finish"), art.Green
	case plan.End.NextFlag > plan.Start.NextFlag:
		return lang.P("factory.scout.flag", "n", lang.N(plan.End.NextFlag-1)), art.Green
	case damage > 0:
		return lang.P("factory.scout.damage", "n", lang.N(damage)), art.Amber
	}
	return lang.P("factory.scout.end").With("dir", draw.DirName(plan.End.Facing)), art.Quiet
}

func causeOfDeath(cause factory.Cause) lang.Phrase { return lang.P("factory.doom." + string(cause)) }
