package world

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

// shot is a look inside a ship, between two times of a phase.
type shot struct {
	ship     ecs.ID
	at       pixel.Vec
	from, to float64
	interest int
}

// direct returns the close-up for a moment. Without one, the director frames the manoeuvre.
func direct(m *stage.Moment) shot {
	if m.Earlier != nil {
		if last := chooseShot(m.Earlier); m.Time+1 < last.to {
			return last
		}
	}
	if next := chooseShot(m.Script); m.Time >= next.from && m.Time < next.to {
		return next
	}
	return shot{}
}

// chooseShot returns the one thing in a phase that is worth going inside for. It must outdo
// the two phases before, so that the flying is seen too.
func chooseShot(script *stage.Script) shot {
	best, earlier := bestShot(script), script.Earlier
	for range 2 {
		if earlier == nil || script.After.Result.Over() || bestShot(earlier).interest >= best.interest {
			return shot{}
		}
		earlier = earlier.Earlier
	}
	return best
}

func bestShot(script *stage.Script) (best shot) {
	for i := range script.Cues {
		if candidate := shotOf(script, &script.Cues[i]); candidate.interest > best.interest {
			best = candidate
		}
	}
	return best
}

func shotOf(script *stage.Script, cue *stage.Cue) shot {
	id := cue.Event.Where()
	around := func(at pixel.Vec, interest int) shot { return shot{id, at, cue.At - 0.3, cue.At + 0.5, interest} }
	onBot := func(bot ecs.ID, interest int) shot {
		place := script.After.Bot(bot).Place
		id = place.Ship
		return around(script.Model(id).Square(place.At), interest)
	}
	switch e := cue.Event.(type) {
	case battle.Blow:
		// The shot is seen to fly first, and the cut comes as it lands.
		for _, hit := range e.Hits {
			if hit.Ignited || hit.Breached {
				return shot{id, script.Model(id).Room(hit.Module).Centre(), cue.At - 0.04, cue.At + 0.75, 8}
			}
		}
	case battle.BotBroke:
		return shot{id, script.Model(id).Square(e.To), cue.At - 0.04, cue.At + 0.75, 9}
	case battle.Teleported:
		return onBot(e.Bot, 12)
	case battle.Fought:
		return onBot(e.Bot, 7)
	case battle.Sabotaged:
		return onBot(e.Bot, 8)
	case battle.BotRevived:
		return onBot(e.Bot, 6)
	case battle.MissileJammed:
		return onBot(e.Bot, 4)
	case battle.Repaired:
		return onBot(e.Bot, 5)
	case battle.MarkerCleared:
		return onBot(e.Bot, 3)
	case battle.SetOut:
		if hull := script.Model(id); e.Reason.Cause == crew.UsedMarkers && e.Reason.Count > 1 {
			return shot{id, pixel.Lerp(hull.Square(script.Before.Bot(e.Bot).At), hull.Square(e.Job.At), 0.5), 0, 0.55, 1}
		}
	}
	return shot{}
}
