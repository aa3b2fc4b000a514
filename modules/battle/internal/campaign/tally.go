package campaign

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// Tally counts what the crew of the player's ship do and suffer in one battle.
type Tally struct {
	// bots is indexed like the voyage's crew when the battle began.
	bots []botTally
	// shared are the deeds that befall them all.
	shared [content.Deeds]int
	final  *battle.State
}

type botTally struct {
	name      string
	deeds     [content.Deeds]int
	successes [ship.Roles]int
	revivedBy string
}

// flagship is the ID of the player's own ship in every battle.
var flagship = crew.ShipID(0)

// TallyOf returns the tally of a whole battle.
func TallyOf(frames []*battle.Frame) *Tally {
	t := &Tally{}
	for _, frame := range frames {
		t.Watch(frame.Events, frame.After)
	}
	return t
}

// Watch counts the events of one phase, which have led to a state.
func (t *Tally) Watch(events []battle.Event, after *battle.State) {
	if t.final == nil {
		for _, bot := range after.Crew(flagship) {
			t.bots = append(t.bots, botTally{name: bot.Name})
		}
	}
	t.final = after
	for _, event := range events {
		switch e := event.(type) {
		case battle.Checked:
			t.checked(&e)
		case battle.SetOut:
			t.count(e.Bot, content.Walked)
		case battle.BotBroke:
			t.count(e.Bot, content.Broke)
		case battle.BotRevived:
			t.count(e.By, content.Revived)
			if revived := t.count(e.Bot, content.WasRevived); revived != nil {
				revived.revivedBy = after.Bot(e.By).Name
			}
		case battle.BotLost:
			if t.bot(e.Bot) != nil {
				t.shared[content.Bereaved]++
			}
		case battle.Blow:
			if e.Ship == flagship {
				t.struck(&e)
			}
		}
	}
}

// bot returns nil for one of another crew.
func (t *Tally) bot(id ecs.ID) *botTally {
	if i := int(id - flagship - 1); enum.Within(i, len(t.bots)) {
		return &t.bots[i]
	}
	return nil
}

func (t *Tally) count(id ecs.ID, deed content.Deed) *botTally {
	bot := t.bot(id)
	if bot != nil {
		bot.deeds[deed]++
	}
	return bot
}

// deedOf is the deed that a success at an action counts as, if it counts as any but work.
var deedOf = map[crew.Action]content.Deed{
	crew.FireCannon: content.Hit, crew.FireLance: content.Hit, crew.FireIon: content.Hit,
	crew.LaunchMissile: content.Launched, crew.Scan: content.Scanned, crew.ECM: content.Scanned,
	crew.Accelerate: content.Steered, crew.Decelerate: content.Steered, crew.Turn: content.Steered,
	crew.Jink: content.Steered, crew.Repair: content.Repaired, crew.Seal: content.Repaired, crew.Douse: content.Doused,
	crew.Fight: content.Fought, crew.Sabotage: content.Fought,
}

func (t *Tally) checked(e *battle.Checked) {
	action := e.Job.Action
	if !e.Success {
		t.count(e.Bot, content.Failed)
		if action == crew.LaunchMissile {
			t.count(e.Bot, content.Misfired)
		}
		return
	}
	if bot := t.count(e.Bot, content.Worked); bot != nil && action.Role() != ship.NoRole {
		bot.successes[action.Role()]++
	}
	if deed, counts := deedOf[action]; counts {
		t.count(e.Bot, deed)
	}
}

func (t *Tally) struck(e *battle.Blow) {
	t.shared[content.Battered] += e.HullDamage
	switch e.Source {
	case battle.ByMissile:
		t.shared[content.Shelled]++
	case battle.ByCrash:
		t.shared[content.Crashed]++
	}
	hull := t.final.Ship(flagship).Hull
	for _, hit := range e.Hits {
		for _, bot := range t.final.Crew(flagship) {
			if hit.Ignited && !bot.Away() && hull.ModuleAt(bot.At) == hit.Module {
				t.count(bot.ID, content.Scorched)
			}
		}
	}
}
