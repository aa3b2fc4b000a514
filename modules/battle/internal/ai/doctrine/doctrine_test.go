package doctrine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

func load(t *testing.T, rules ...string) *doctrine.Doctrine {
	t.Helper()
	d, err := doctrine.Load(textfile.New("mine.json", "["+strings.Join(rules, ",\n")+"]"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func always(event string) string { return `{"conditions": {"all": []}, "event": ` + event + `}` }

// scene is a Frigate with some troubles, bow to bow with a Scout at range 6.
func scene(t *testing.T) *battle.State {
	t.Helper()
	duel := battle.Duel(ship.Class("frigate"), ship.Class("scout"), 1)
	duel.UseRules(ship.RuleSet("classic"))
	s, err := battle.New(duel)
	if err != nil {
		t.Fatal(err)
	}
	s.Played = 8
	own, enemy := &s.Ships[0], &s.Ships[1]
	own.Course, enemy.Course = space.Course{}, space.Course{Hex: space.Hex{Q: 6}, Heading: 3, Speed: 2}
	own.Power, own.Scans, own.HullDamage, enemy.Jump = [3]int{0, 3, 2}, 0, 95, 2
	own.Modules[0].Damage, own.Modules[1].UsedMarkers, own.Modules[2].UsedMarkers, own.Modules[4].Burning = 1, 2, 1, true
	own.Queue.Add(ship.Request{System: ship.HelmPower, Since: 5})
	s.Missiles.Add(space.Missile{Team: team.Right, Launcher: enemy.ID, Target: own.ID, Hex: space.Hex{Q: 4}})
	return s
}

func advice(t *testing.T, d *doctrine.Doctrine, bot int) ai.Advice {
	t.Helper()
	situation := scene(t).Situation(1)
	a, err := d.Advise(&situation, situation.Deck[bot])
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// fleeIf returns a rule that fires when a fact has a value. Both are given as JSON.
func fleeIf(fact, value string) string {
	const rule = `{"conditions": {"all": [{"fact": %s, "operator": "equal", "value": %s}]}, "event": {"type": "flee"}}`
	return fmt.Sprintf(rule, fact, value)
}

func TestFacts(t *testing.T) {
	const secondGunner = 7
	cannon := `, "params": {"module": "cannon"}`
	for fact, value := range map[string]string{
		`"round"`: "2", `"phase"`: "3", `"range"`: "6", `"size"`: "4", `"enemySize"`: "3",
		`"hull"`: "45", `"enemyHull"`: "100", `"risk"`: "3", `"enemySpeed"`: "2", `"ooc"`: "0",
		`"helm"`: "0", `"guns"`: "3", `"shields"`: "2", `"enemyGuns"`: "1", `"scans"`: "0", `"enemyJump"`: "2",
		`"bots"`: "8", `"enemyBots"`: "4", `"cannonsBearing"`: "2", `"fires"`: "1",
		`"working"` + cannon: "2", `"damaged"` + cannon: "1", `"enemyDamaged"` + cannon: "0", `"markers"` + cannon: "1",
		`"waiting", "params": {"system": "helm"}`: "3", `"waiting", "params": {"system": "guns"}`: "null",
		`"lineBlocked"`: "false", `"friends"`: "0", `"enemies"`: "1",
		`"breaches"`: "0", `"intruders"`: "0", `"away"`: "false",
		`"missileDistance"`: "4", `"shotChance"`: "36",
		`"role"`: `"security"`, `"rank"`: "2", `"state"`: `"idle"`,
		`"job"`: `"stand-by"`, `"place"`: `"cannon"`, `"markersHere"`: "2",
	} {
		d := load(t, fleeIf(fact, value))
		if !advice(t, d, secondGunner).Orders.Flee.Given {
			t.Errorf("%s is not %s", fact, value)
		}
	}
}

func TestEventsAndTheirPriority(t *testing.T) {
	got := advice(t, load(t,
		always(`{"type": "keep-range", "params": {"hexes": 9}}`),
		`{"priority": 2, "conditions": {"all": []}, "event": {"type": "keep-range", "params": {"hexes": 4}}}`,
		always(`{"type": "spare-power", "params": {"system": "shields"}}`),
		always(`{"type": "fire-at", "params": {"guns": 3}}`),
		always(`{"type": "hold-missiles"}`), always(`{"type": "free-missiles"}`), always(`{"type": "fight"}`),
		always(`{"type": "aim", "params": {"module": "helm"}}`),
		always(`{"type": "repair", "params": {"module": "engine"}}`),
		always(`{"type": "repair", "params": {"module": "cannon"}}`),
		always(`{"type": "raise", "params": {"job": "pump"}}`),
		always(`{"type": "lower", "params": {"job": "pump", "percent": 20}}`),
	), 0)
	want := ai.Advice{
		Orders: crew.Orders{
			Range: crew.Choose(4), SparePower: crew.Choose(ship.Shields), FireAt: crew.Choose(3),
			MissilesFree: crew.Choose(false), Flee: crew.Choose(false), Aim: crew.Choose[ship.ModuleID](3),
		},
		Errand: crew.Choose(crew.Errand{Module: 0}), Worth: [crew.Actions]int{crew.Pump: 30},
	}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestThePlayerOutranksTheDoctrine(t *testing.T) {
	const gunner = 7 // after the plan
	s := scene(t)
	s.Ships[1].Speed = 0
	var thinker battle.Thinker
	thinker.Doctrines[0] = load(t, always(`{"type": "fire-at", "params": {"guns": 3}}`))
	if d := thinker.Think(s)[gunner].Decision; d.Need.Level != 3 {
		t.Errorf("by doctrine: %+v", d.Need)
	}
	s.Bridges[0].Orders.FireAt = crew.Choose(1)
	if d := thinker.Think(s)[gunner].Decision; d.Need.Level != 1 {
		t.Errorf("by order: %+v", d.Need)
	}
}

func TestAForbiddenJobIsNeverDone(t *testing.T) {
	var thinker battle.Thinker
	thinker.Doctrines[0] = load(t, always(`{"type": "lower", "params": {"job": "turn", "percent": 100}}`))
	for s := scene(t); !s.Result.Over(); {
		s.Ships[0].Heading = 3
		for _, event := range s.Step(thinker.Think(s)) {
			if e, ok := event.(battle.Checked); ok && e.Ship == 1 && e.Job.Action == crew.Turn {
				t.Fatalf("turned in phase %d", s.Played)
			}
		}
	}
}

func TestMistakesAreLocated(t *testing.T) {
	_, err := doctrine.Load(textfile.New("mine.json", "\n"+always(`{"type": "keeprange"}`)))
	if err == nil || !strings.HasPrefix(err.Error(), "mine.json:2:") || !strings.Contains(err.Error(), `"keep-range"`) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyRivalOrdersAreWarnedOfAsTies(t *testing.T) {
	d := load(t, always(`{"type": "fight"}`), always(`{"type": "hold-missiles"}`), always(`{"type": "flee"}`))
	findings := rules.Check(d.Set, doctrine.Schema())
	if len(findings) != 1 || !strings.Contains(findings.Error(), "1 and 3") {
		t.Errorf("got %v", findings)
	}
}

func TestDebuggerAndCoach(t *testing.T) {
	d := load(t, fleeIf(`"role"`, `"science"`)).Coached()
	s := scene(t)
	for bot, explanation := range d.Explain(s, 1) {
		if fired := len(explanation.Fired) == 1; fired != (s.Bots[bot].Role == ship.Science) {
			t.Errorf("bot %d: fired is %v", bot, fired)
		}
	}
	(&battle.Thinker{Doctrines: [battle.MaxShips]ai.Doctrine{d}}).Think(s)
	if tally := d.Tally(); tally.Runs() != 8 || tally.Acted(0) != 2 {
		t.Errorf("the rule acted in %d of %d runs", tally.Acted(0), tally.Runs())
	}
}

func TestBuiltinsAreCleanAndTheReferenceIsTranslated(t *testing.T) {
	for _, d := range doctrine.Builtins()[1:] {
		if findings := rules.Check(d.Set, doctrine.Schema()); len(findings) > 0 {
			t.Errorf("%s:\n%v", d.Name, findings)
		}
	}
	german := lang.For(lang.German)
	for _, fact := range doctrine.Schema().Facts {
		german.Say(fact.Help)
	}
	for _, event := range doctrine.Schema().Events {
		german.Say(event.Help)
	}
	if missing := german.Missing(); len(missing) > 0 {
		t.Errorf("no text for %v", missing)
	}
}

// wins counts the left side's, for a hull and a doctrine against a Frigate that has none.
func wins(t *testing.T, hull, name string) int {
	t.Helper()
	m := scenario.New(ship.Class(hull), ship.Class("frigate"), 1)
	m.SetDoctrine(team.Left, doctrine.Builtin(name))
	survey, err := odds.Start(m, 100)
	if err != nil {
		t.Fatal(err)
	}
	return survey.Wait().Wins[team.Left]
}

func TestEachDoctrineHasAShipInWhichItBeatsAnother(t *testing.T) {
	for _, c := range []struct{ hull, better, worse string }{
		{"frigate", "veteran", "standard"}, {"boarder", "brawler", "veteran"}, {"archer", "sniper", "standard"},
	} {
		if better, worse := wins(t, c.hull, c.better), wins(t, c.hull, c.worse); better <= worse {
			t.Errorf("in a %s, %s wins %d and %s %d", c.hull, c.better, better, c.worse, worse)
		}
	}
}
