package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Conclude carries over what the voyage's battle has left. The tally must have watched it to its end.
func (v *Voyage) Conclude(t *Tally) {
	fight, before, outcome := v.Fight, v.worth(), t.final.Outcome()
	own, enemy := &outcome.Ships[0], t.final.Fleet(team.Right)[0].Name
	promised, won := v.Takings(fight.Reward), outcome.Winner == team.Left
	entry := v.begin(BattleEntry, fight.Foe().Title())
	entry.Source, entry.Battle, entry.Won = fight.Enemy, v.Battles()+1, won
	entry.Text = lang.P("voyage.result."+resultKey(&outcome), "ship", v.Ship.Name, "enemy", enemy)
	entry.Wrecked = t.final.Fleet(team.Right)[0].Fate == ship.Destroyed
	v.Fight, v.Stage = nil, Reporting

	if won {
		v.changeSalvage(promised)
	} else if promised > 0 && own.Fate.Survived() {
		v.note(Loss, lang.P("voyage.change.forfeit", "count", lang.N(promised)))
	}
	v.remember(t, enemy)
	if won {
		v.searchWrecks(t.final, own)
	}
	v.carryOver(own, enemy)
	v.carryOverEscorts(outcome.Ships[1:])
	// What the crew learn is left out, since any battle would have taught it.
	entry.Swing = v.worth() - before
	if !won {
		entry.Swing -= promised
	}
	switch {
	case own.Fate == ship.Destroyed:
		v.Ending, v.Ship.HullDamage, entry.Hull = Destroyed, v.Ship.State().HullLimit(), 0
	case len(v.Crew) == 0:
		v.Ending = Taken
	default:
		v.patchInWorkshop()
		v.learn(t, enemy)
		if won {
			v.takePrizes(outcome.Ships, fight)
		}
		if v.AtLastStop() {
			v.nextStage(fight, won)
		}
	}
}

func resultKey(o *battle.Outcome) string {
	switch fate := o.Ships[0].Fate; {
	case fate != ship.InBattle:
		return "own-" + fate.String()
	case o.Winner == team.Left:
		return o.Ending.String()
	case o.Winner == team.Right:
		return "objective-failed"
	}
	return "round-limit"
}

// searchWrecks takes the boarders who went down with an enemy off the list of the lost. They need no air.
func (v *Voyage) searchWrecks(final *battle.State, own *battle.Aftermath) {
	for _, bot := range final.Crew(flagship) {
		wreck := final.Ship(bot.Ship)
		if bot.Away() && wreck.Fate == ship.Destroyed && bot.Breaks < final.Rules.BreaksToLose {
			own.Lost = slices.DeleteFunc(own.Lost, func(r battle.Recruit) bool { return r.Name == bot.Name })
			found := lang.P("voyage.change.found", "bot", bot.Name, "ship", wreck.Name)
			v.Bot(bot.Name).Record = append(v.Bot(bot.Name).Record, found)
			v.noteBot(Gain, bot.Name, found)
		}
	}
}

func (v *Voyage) carryOver(own *battle.Aftermath, enemy string) {
	was, now := v.Ship, vesselOf(&own.Entry)
	v.Ship.HullDamage = now.HullDamage
	v.Ship.Slagged = slices.DeleteFunc(slices.Clone(was.Slagged), func(id ship.ModuleID) bool {
		return !slices.Contains(now.Slagged, id)
	})
	if own.Fate.Survived() {
		v.noteNumber("hull", now.HullLeft()-was.HullLeft())
		for _, id := range now.Slagged {
			v.slag(id)
		}
	}
	how := "voyage.record.lost-battle"
	if !own.Fate.Survived() {
		how = "voyage.record.lost-ship"
	}
	for _, lost := range own.Lost {
		v.lose(lost.Name, lang.P(how, "ship", enemy, "place", v.Here().Name))
	}
}

func (v *Voyage) carryOverEscorts(ships []battle.Aftermath) {
	var left []Vessel
	for i, was := range v.Escorts {
		if len(ships[i].Entry.Crew) == 0 {
			v.note(Loss, lang.P("voyage.change.escort-lost", "ship", was.Name))
			continue
		}
		now := vesselOf(&ships[i].Entry)
		if change := now.HullLeft() - was.HullLeft(); change < 0 {
			v.note(Loss, lang.P("voyage.change.escort-hull", "ship", was.Name, "n", signed(change)))
		}
		now.Lost = was.Lost
		for _, lost := range ships[i].Lost {
			now.Lost[lost.Role]++
		}
		left = append(left, now)
	}
	v.Escorts = left
}

// nextStage goes on with the last battle. A stage that was not won costs a jump of lead, and must be fought again.
func (v *Voyage) nextStage(fight *Fight, won bool) {
	guards, stage := v.Region().Guards, fight.Guard
	switch {
	case won && stage >= len(guards):
		v.Ending, v.Last().Text = Won, lang.P("voyage.result.last-stage")
		return
	case won:
		stage, v.Last().Text = stage+1, lang.P("voyage.result.stage")
	case v.Lead == 0:
		v.Ending = Recalled
		return
	default:
		v.changeLead(-1)
	}
	v.patchUp()
	v.Fight = v.fightAt(v.Here(), guards[stage-1])
	v.Fight.Guard = stage
}
