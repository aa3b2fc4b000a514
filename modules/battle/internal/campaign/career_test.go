package campaign

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

func TestBotsGainSkillInWhatTheyDoAndTraitsFromWhatBefallsThem(t *testing.T) {
	v := frigate(2)
	gunner := &v.Crew[len(v.Crew)-1]
	for battles := 0; !gunner.Has("fire-shy") || gunner.Skill(ship.Engineering) == 0; battles++ {
		v.begin(BattleEntry, lang.Plain("")).Battle = battles + 1
		tally := &Tally{bots: []botTally{{name: gunner.Name}}}
		tally.bots[0].successes[ship.Engineering], tally.bots[0].deeds[content.Scorched] = 4, 1
		v.learn(tally, "Kestrel")
		if battles > 20 {
			t.Fatalf("nothing has come of %d battles: %+v", battles, gunner)
		}
	}
	character := gunner.recruit().Character
	if character.Skill != 0 || character.Sidelines[ship.Engineering] == 0 || len(character.Traits) != 1 {
		t.Errorf("it goes into battle as %+v", character)
	}
	const want = "Ember keeps away from fires since Kestrel."
	if got := gunner.Traits[0].Reason("Ember").Error(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// showsInReasons plays a battle in which all who can have a trait do, until one of them gives it as a reason.
func showsInReasons(trait *content.Trait, seed uint64) bool {
	v := New(seed, content.Hard, setting().Starts[seed%4].Hull)
	for i := range v.Crew {
		if v.Crew[i].CanGain(trait) && (i+int(seed/4))%4 != 0 {
			v.Crew[i].Traits = []Trait{{trait.Name, "Kestrel"}}
		}
	}
	v.enterSector(1)
	v.Fight = v.fightAt(&v.Map[1], []string{"bailiffs", "patrol", "proving"}[seed%3])
	state, _ := battle.New(v.Scenario())
	for !state.Result.Over() {
		frame := state.Next(new(battle.Thinker).Think(state))
		for _, bot := range state.Crew(flagship) {
			if d := frame.Decision(bot.ID); d != nil && d.Reason.Trait > 0 {
				return strings.Contains(narration.Trait(&bot, d.Reason).Error(), "since Kestrel")
			}
		}
		state = frame.After
	}
	return false
}

func TestEveryTraitChangesDecisionsAndShowsInTheirReasons(t *testing.T) {
	const battles, least = 24, 4
	for _, trait := range setting().Traits {
		shown := 0
		for seed := uint64(0); seed < battles && shown < least; seed++ {
			if showsInReasons(trait, seed) {
				shown++
			}
		}
		if shown < least {
			t.Errorf("%s showed in only %d of %d battles", trait.Name, shown, battles)
		}
	}
}
