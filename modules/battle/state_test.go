package battle_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

func Example() {
	state, err := battle.New(battle.NewSetup(ship.Class("destroyer"), ship.Class("skiff"), 1))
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
	headings := map[[2]ship.Heading]bool{}
	for seed := range uint64(100) {
		s := newBattle(t, "scout", "destroyer", seed)
		headings[[2]ship.Heading{s.Ships[0].Heading, s.Ships[1].Heading}] = true
		names := map[string]bool{}
		for side, bots := range []int{4, 8} {
			v := s.Ships[side]
			if v.Power != [3]int{1, 1, 1} || v.Speed != 1 || v.Scans+v.OOC != 0 || len(s.Crews[side]) != bots || s.Range() != 20 {
				t.Fatalf("seed %d starts with %+v", seed, v)
			}
			if towards, _ := v.Hex.Towards(s.Ships[1-side].Hex); towards != v.Heading && towards != v.Heading.Turned(1) && towards != v.Heading.Turned(-1) {
				t.Fatalf("seed %d: heading %d is not within 60° of %d", seed, v.Heading, towards)
			}
			names[v.Name] = true
			for _, bot := range s.Crews[side] {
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
	for name, spoil := range map[string]func(*battle.Setup){
		"no hull":        func(s *battle.Setup) { s.Hulls[1] = nil },
		"range":          func(s *battle.Setup) { s.Range = 0 },
		"endless rounds": func(s *battle.Setup) { s.Rules.PhasesPerRound = 0 },
		"huge number":    func(s *battle.Setup) { s.Rules.ShortBelow[1] = 1 << 30 },
		"long stride":    func(s *battle.Setup) { s.Rules.Stride = 50 },
	} {
		setup := battle.NewSetup(ship.Class("skiff"), ship.Class("skiff"), 1)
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
		battle.Thinker{}.Think(s, battle.Command{Orders: &crew.Orders{Flee: crew.Choose(true)}})
		commands := battle.Thinker{}.Think(s)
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
	s.Missiles[battle.Left].Add(ship.Missile{})
	hash := s.Hash()
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer: // shared and never changed
			return
		case reflect.Struct:
			for field, value := range v.Fields() {
				visit(path+"."+field.Name, value)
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
			v.SetInt(v.Int() + 1)
		}
		if s.Hash() == hash {
			t.Errorf("the hash misses %s", path)
		}
		v.Set(old)
	}
	visit("State", reflect.ValueOf(s).Elem())
}

func TestAnOrderLeavesOtherRollsAsTheyWere(t *testing.T) {
	firstDice := func(orders ...battle.Command) map[int][2]int {
		s, rolled := newBattle(t, "frigate", "frigate", 3), map[int][2]int{}
		for _, event := range s.Step(battle.Thinker{}.Think(s, orders...)) {
			if e, ok := event.(battle.Checked); ok && e.Side == battle.Left {
				rolled[e.Bot] = e.FirstDice
			}
		}
		return rolled
	}
	const engineer = 2
	plain := firstDice()
	changed := firstDice(battle.Command{Dispatch: &battle.Dispatch{Bot: engineer, Errand: crew.Choose(crew.Errand{Stay: true})}})
	if _, rolls := changed[engineer]; rolls || len(changed) < 2 {
		t.Fatalf("the errand should cost only its own bot's roll: %v", changed)
	}
	for bot, dice := range changed {
		if before, rolled := plain[bot]; rolled && before != dice {
			t.Errorf("bot %d rolls %v instead of %v", bot, dice, before)
		}
	}
}
