package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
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
	if m.After.Result.Over() && m.Time >= 1 {
		return shot{}
	}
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

// brawl is the interest from which a shot is of boarders. The director stays with them for three phases in four.
const brawl = 10

// chooseShot returns the one thing in a phase that is worth going inside for. Unless it is a brawl,
// it must outdo the two phases before, so that the flying is seen too.
func chooseShot(script *stage.Script) shot {
	best, earlier := bestShot(script), script.Earlier
	if best.interest >= brawl && (script.After.Played%4 != 0 || best.interest > bestShot(earlier).interest) {
		return best
	}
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
		if e.To.Ship != script.After.Bot(e.Bot).Home {
			// The beam is seen to cross first.
			return shot{e.To.Ship, script.Model(e.To.Ship).Square(e.To.At), cue.At - 0.1, 1.3, brawl + 2}
		}
	case battle.Fought:
		return shot{id, script.Model(id).Square(script.Before.Bot(e.Foe).At), 0.25, 1.3, brawl}
	case battle.Sabotaged:
		return shot{id, script.Model(id).Room(e.Module).Centre(), 0.25, 1.3, brawl + 1}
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

// focusOnAction puts the director's pair in focus: the ship nearest to its target, and that target.
// It holds for some phases, so that a manoeuvre can be followed.
func (v *View) focusOnAction(m *stage.Moment) {
	const holds = 3
	script := m.Script
	for script.Earlier != nil && script.After.Played%holds != 1 {
		script = script.Earlier
	}
	least := math.MaxInt
	for i := range script.After.Ships {
		own := &script.After.Ships[i]
		target := script.After.Ship(own.Target)
		if !own.Present() || target == nil || !target.Present() {
			continue
		}
		apart := own.Hex.Distance(target.Hex)
		if apart < least {
			least, v.Focus[own.Team], v.Focus[target.Team] = apart, own.ID, target.ID
		}
	}
	inside := direct(m).ship
	if inside != 0 {
		v.Focus[m.Ship(inside).Team] = inside
	}
	v.refocus(m)
}

// finale returns the ship that the end of a battle is about, or none, and how many of its radii the view takes in.
// First comes the last to fall, and then the winner, whose crew cheer.
func (v *View) finale(m *stage.Moment) (id ecs.ID, radii float64) {
	const inside, outside = 2.1, 5.5
	result := m.After.Result
	if !result.Over() || result.Winner == team.Nobody {
		return 0, 0
	}
	if m.Time >= stage.CheersAt && m.Ship(v.Focus[result.Winner]).Present() {
		return v.Focus[result.Winner], inside
	}
	for i := range m.Ships {
		s := &m.Ships[i]
		switch {
		case !s.Fate.Out() || !m.Before.Ship(s.ID).Present():
		case s.Fate == ship.Destroyed || s.Fate == ship.WarpedOut:
			return s.ID, outside
		default:
			return s.ID, inside
		}
	}
	return 0, 0
}
