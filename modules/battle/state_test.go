package battle_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

func Example() {
	state, err := battle.New(battle.Duel(ship.Class("destroyer"), ship.Class("skiff"), 1))
	if err != nil {
		panic(err)
	}
	var crews battle.Thinker
	for !state.Result.Over() {
		for _, event := range state.Step(crews.Think(state)) {
			if ended, ok := event.(battle.Ended); ok {
				fmt.Println(ended.Result.Winner, "wins")
			}
		}
	}
	// Output: left wins
}

func TestStart(t *testing.T) {
	headings := map[[2]space.Heading]bool{}
	for seed := range uint64(100) {
		s := newBattle(t, "scout", "destroyer", seed)
		headings[[2]space.Heading{s.Ships[0].Heading, s.Ships[1].Heading}] = true
		names := map[string]bool{}
		for side, bots := range []int{4, 8} {
			v, p := s.Ships[side], s.Rules.StartPower
			if v.Power != [3]int{p, p, p} || v.Speed != s.Rules.StartSpeed || v.Scans+v.OOC != 0 ||
				len(s.Crew(v.ID)) != bots || v.Hex.Distance(s.Ship(v.Target).Hex) != 20 {
				t.Fatalf("seed %d starts with %+v", seed, v)
			}
			towards, _ := v.Hex.Towards(s.Ships[1-side].Hex)
			if towards != v.Heading && towards != v.Heading.Turned(1) && towards != v.Heading.Turned(-1) {
				t.Fatalf("seed %d: heading %d is not within 60° of %d", seed, v.Heading, towards)
			}
			names[v.Name] = true
			for _, bot := range s.Crew(v.ID) {
				names[bot.Name] = true
			}
		}
		if len(names) != 2+4+8 {
			t.Fatalf("seed %d: names repeat: %v", seed, names)
		}
	}
	if len(headings) != 9 {
		t.Errorf("%d pairs of headings occur, want 9", len(headings))
	}
}

func TestBadSetups(t *testing.T) {
	for name, spoil := range map[string]func(*battle.Scenario){
		"no hull":        func(s *battle.Scenario) { s.Ships[1].Hull = nil },
		"one side":       func(s *battle.Scenario) { s.Ships[1].Team = team.Left },
		"no such ship":   func(s *battle.Scenario) { s.Objectives = []crew.Objective{{Task: crew.Capture, Ship: 99}} },
		"crowded":        func(s *battle.Scenario) { s.Ships[0].Crew = make([]battle.Recruit, 5) },
		"range":          func(s *battle.Scenario) { s.Range = 0 },
		"endless rounds": func(s *battle.Scenario) { s.Rules.PhasesPerRound = 0 },
		"huge number":    func(s *battle.Scenario) { s.Rules.ShortBelow[1] = 1 << 30 },
		"long stride":    func(s *battle.Scenario) { s.Rules.Stride = 50 },
	} {
		setup := battle.Duel(ship.Class("skiff"), ship.Class("skiff"), 1)
		setup.Rules = new(*setup.Rules)
		spoil(&setup)
		if _, err := battle.New(setup); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestThinkingAndCopiesLeaveTheStateAlone(t *testing.T) {
	s := newBattle(t, "frigate", "destroyer", 7)
	for !s.Result.Over() {
		hash := s.Hash()
		new(battle.Thinker).Think(s, battle.Command{Ship: 1, Orders: &crew.Orders{Flee: crew.Choose(true)}})
		commands := new(battle.Thinker).Think(s)
		twin := s.Clone()
		twinEvents := twin.Step(commands)
		if s.Hash() != hash {
			t.Fatalf("phase %d: the original changed", s.Played)
		}
		if events := s.Step(commands); !reflect.DeepEqual(events, twinEvents) || s.Hash() != twin.Hash() {
			t.Fatalf("phase %d: the copy played differently", s.Played)
		}
	}
}

// TestHashCoversTheWholeState changes every number, name and flag in turn.
func TestHashCoversTheWholeState(t *testing.T) {
	s := newBattle(t, "skiff", "skiff", 1)
	s.Missiles.Add(space.Missile{})
	s.Objectives = make([]crew.Objective, 1)
	hash := s.Hash()
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			if given := v.FieldByName("Given"); given.IsValid() && strings.HasPrefix(v.Type().Name(), "Choice") {
				given.SetBool(true) // the value of an open choice means nothing
				if s.Hash() == hash {
					t.Errorf("the hash misses %s", path)
				}
				given.SetBool(false)
				return
			}
			for field, value := range v.Fields() {
				if field.Tag.Get("json") != "-" {
					visit(path+"."+field.Name, value)
				}
			}
			return
		case reflect.Array, reflect.Slice:
			for i := range min(v.Len(), 2) {
				visit(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
			}
			return
		}
		old := reflect.ValueOf(v.Interface())
		switch v.Kind() {
		case reflect.Bool:
			v.SetBool(!v.Bool())
		case reflect.String:
			v.SetString("changed")
		case reflect.Uint64:
			v.SetUint(v.Uint() + 1)
		default:
			other := int64(0) // valid in every enum, as is 1
			if v.Int() == 0 {
				other = 1
			}
			v.SetInt(other)
		}
		if s.Hash() == hash {
			t.Errorf("the hash misses %s", path)
		}
		v.Set(old)
	}
	visit("State", reflect.ValueOf(s).Elem())
}

func TestAnOrderLeavesOtherRollsAsTheyWere(t *testing.T) {
	firstDice := func(orders ...battle.Command) map[ecs.ID][2]int {
		s, rolled := newBattle(t, "frigate", "frigate", 3), map[ecs.ID][2]int{}
		for _, event := range s.Step(new(battle.Thinker).Think(s, orders...)) {
			if e, ok := event.(battle.Checked); ok && e.Ship == 1 {
				rolled[e.Bot] = e.FirstDice
			}
		}
		return rolled
	}
	const engineer = 4
	plain := firstDice()
	sent := &battle.Dispatch{Bot: engineer, Errand: crew.Choose(crew.Errand{Stay: true})}
	changed := firstDice(battle.Command{Ship: 1, Dispatch: sent})
	if _, rolls := changed[engineer]; rolls || len(changed) < 2 {
		t.Fatalf("the errand should cost only its own bot's roll: %v", changed)
	}
	for bot, dice := range changed {
		if before, rolled := plain[bot]; rolled && before != dice {
			t.Errorf("bot %d rolls %v instead of %v", bot, dice, before)
		}
	}
}
