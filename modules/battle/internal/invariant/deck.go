package invariant

import (
	"fmt"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// places holds that no two bots stop on or claim one square, and that a claim
// lasts only while its bot is there or on the way.
func places(f *battle.Frame, id ecs.ID) error {
	hull, bots := f.After.Ship(id).Hull, f.After.Aboard(id, nil)
	for i, bot := range bots {
		for _, other := range bots[:i] {
			if bot.At == other.At {
				return fmt.Errorf("%s and %s both stop on %v", other.Name, bot.Name, bot.At)
			}
			if bot.Job.At == other.Job.At {
				return fmt.Errorf("%s and %s both claim %v", other.Name, bot.Name, bot.Job.At)
			}
		}
		switch tile := hull.Tile(bot.At); {
		case tile == ship.Outside || tile == ship.Machinery:
			return fmt.Errorf("%s stands in a wall or machinery at %v", bot.Name, bot.At)
		case bot.State == crew.Broken && tile != ship.Floor:
			return fmt.Errorf("%s lies broken on a terminal or doorway at %v", bot.Name, bot.At)
		case !bot.State.Walks() && bot.Job.At != bot.At:
			return fmt.Errorf("%s is %s at %v, but still claims %v", bot.Name, bot.State, bot.At, bot.Job.At)
		}
	}
	return nil
}

// walks follows each bot through the phase: it moves only by steps that are open
// and within its reach, or by a Teleporter, and it either runs or acts, once.
func walks(f *battle.Frame) error {
	at, spent, ooc := map[ecs.ID]crew.Place{}, map[ecs.ID]bool{}, map[ecs.ID]int{}
	for _, bot := range f.Before.Bots {
		at[bot.ID] = bot.Place
	}
	for _, s := range f.Before.Ships {
		ooc[s.ID] = s.OOC
	}
	for _, event := range f.Events {
		switch e := event.(type) {
		case battle.OOCChanged:
			ooc[e.Ship] = e.After
		case battle.BotBroke:
			at[e.Bot] = crew.Place{Ship: e.Ship, At: e.To}
		case battle.Teleported:
			if at[e.Bot] != e.From {
				return fmt.Errorf("bot %d teleports from %v, but is at %v", e.Bot, e.From, at[e.Bot])
			}
			at[e.Bot] = e.To
		case battle.Walked:
			if err := checkPath(f.Before.Ship(e.Ship), ooc[e.Ship], at[e.Bot], e); err != nil {
				return fmt.Errorf("bot %d %w", e.Bot, err)
			}
			at[e.Bot], spent[e.Bot] = crew.Place{Ship: e.Ship, At: e.Path[len(e.Path)-1]}, e.Ran
		case battle.Checked:
			if spent[e.Bot] || at[e.Bot] != (crew.Place{Ship: e.Ship, At: e.Job.At}) {
				return fmt.Errorf("bot %d acts away from its place, or with its action spent", e.Bot)
			}
			spent[e.Bot] = true
		}
	}
	for _, bot := range f.After.Bots {
		if bot.Place != at[bot.ID] {
			return fmt.Errorf("%s went from %v to %v without an event", bot.Name, at[bot.ID], bot.Place)
		}
	}
	return nil
}

func checkPath(s *ship.Ship, ooc int, start crew.Place, walk battle.Walked) error {
	stride, steps := max(1, s.Rules.Stride-ooc), len(walk.Path)-1
	if start != (crew.Place{Ship: s.ID, At: walk.Path[0]}) || steps > stride+s.Rules.RunSquares ||
		walk.Ran != (steps > stride) {
		return fmt.Errorf("walks %v from %v with a stride of %d", walk.Path, start, stride)
	}
	for i, to := range walk.Path[1:] {
		if from := walk.Path[i]; !open(s.Hull, from, to) {
			return fmt.Errorf("crosses a wall or machinery from %v to %v", from, to)
		}
	}
	return nil
}

func open(hull *ship.Hull, from, to ship.Square) bool {
	const side, middle = ship.ModuleSquares, ship.ModuleSquares / 2
	dx, dy := to.X-from.X, to.Y-from.Y
	if tile := hull.Tile(to); dx*dx+dy*dy != 1 || tile == ship.Outside || tile == ship.Machinery {
		return false
	}
	if from.X/side == to.X/side && from.Y/side == to.Y/side {
		return true
	}
	return dx != 0 && to.Y%side == middle || dy != 0 && to.X%side == middle
}
