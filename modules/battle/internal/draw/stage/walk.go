package stage

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/ship"
)

// facingAtRest returns the way that a bot looks between two phases: to where it is going, or at its work.
func (s *Script) facingAtRest(state *battle.State, bot *crew.Bot) float64 {
	plan := s.Model(bot.Ship).Plan
	at, other := plan.Square(bot.At), state.Bot(bot.Job.Target)
	switch {
	case bot.At != bot.Job.At:
		return at.To(plan.Square(plan.Hull.Next(bot.At, bot.Job.At))).Angle()
	case other != nil && other.Ship == bot.Ship:
		return at.To(plan.Square(other.At)).Angle()
	case plan.Hull.Tile(bot.At) == ship.Terminal:
		return plan.Console(bot.At).Angle()
	}
	return at.To(plan.Room(plan.Hull.ModuleAt(bot.At)).Centre()).Angle()
}

func (p *Pose) walk(plan deck.Plan, path []ship.Square, time, settled float64) {
	const cornerCut = 0.3
	steps := float64(len(path) - 1)
	takes := min(perSquare*steps, firstRoll)
	if p.Bot.At != p.Bot.Job.At {
		takes = 1 // it will walk on in the next phase, and need not stop between
	}
	point := func(gone float64) pixel.Vec {
		gone = pixel.Clamp(gone, 0, steps)
		last := min(int(gone), len(path)-2)
		return pixel.Lerp(plan.Square(path[last]), plan.Square(path[last+1]), gone-float64(last))
	}
	gone := steps * min(time/takes, 1)
	reach := min(cornerCut, gone, steps-gone)
	p.At, p.Rolled = pixel.Lerp(point(gone-reach), point(gone+reach), 0.5), gone
	way := point(gone - 0.5).To(point(gone + 0.5)).Angle()
	way = art.LerpAngle(p.Facing, way, art.Span(time, 0, turnsRound))
	p.Facing = art.LerpAngle(way, settled, art.Span(time, takes-turnsRound, takes))
	if gone < steps {
		p.Ahead = path[int(gone)+1:]
		if p.State.Able() && !p.State.Walks() {
			p.State = crew.Walking
		}
	}
}
