package pilot

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
)

// strip is a row of flat land, with the rover at its west end and other tiles from the third on.
func strip(power int, charted bool, ahead rover.Tile) rover.World {
	l := rover.Landing{Samples: 1, Rover: rover.Point{X: 1, Y: 1}, Power: power, Charted: charted}
	for p := range rover.Tiles() {
		if p.Y != 1 {
			l.Map.Tiles.Set(p, rover.Tile{Terrain: rover.Water})
		} else if p.X >= 3 {
			l.Map.Tiles.Set(p, ahead)
		}
	}
	return l.World(1, rover.StandardTuning())
}

func TestADeathNamesTheRuleWhatItCheckedAndWhatItDidNot(t *testing.T) {
	east := func(conditions string) string {
		return `{"name": "go", "conditions": {"all": [` + conditions +
			`]}, "event": {"type": "move", "params": {"direction": "e"}}}`
	}
	const (
		westIsLand = `{"fact": "terrain", "params": {"dx": -1}, "operator": "equal", "value": "flat"}`
		notWater   = `{"fact": "terrain", "params": {"dx": 1}, "operator": "notEqual", "value": "water"}`
		hasPower   = `{"fact": "powerLevel", "operator": "greaterThan", "value": 0}`
		anyHazard  = `{"fact": "hazard", "params": {"dx": 1}, "operator": "notEqual", "value": "storm"}`
		rest       = `{"name": "rest", "priority": 2, "conditions": {"not": ` + hasPower +
			`}, "event": {"type": "wait"}}`
	)
	water, hot := rover.Tile{Terrain: rover.Water}, rover.Tile{Hazard: rover.Radiation}
	hotPeaks := rover.Tile{Terrain: rover.Mountain, Hazard: rover.Radiation}
	for _, c := range []struct {
		rules  string
		world  rover.World
		blamed string
		words  []string
	}{
		{
			east(""), strip(20, true, water), `"go"`, []string{
				`Rule 1 "go" drove east into water`, "checked nothing", "not check the ground 1 east",
			},
		},
		{
			east(westIsLand), strip(20, true, water), westIsLand, []string{
				"checked ground 1 west (flat)", "looked 1 west, but the rover drove 1 east",
			},
		},
		{east(notWater), strip(20, false, water), notWater, []string{"ground 1 east (unknown)", "fog"}},
		{
			`{"rules": [` + east(`{"condition": "ok"}`) + `], "conditions": {"ok": {"any": [` + notWater + "," +
				hasPower + "]}}}",
			strip(20, true, water), notWater, []string{"ground 1 east (water), power (19)", "all the same"},
		},
		{
			east(notWater), strip(20, true, rover.Tile{Hazard: rover.Storm}), `"go"`,
			[]string{"a storm blew", "not check for a storm"},
		},
		{
			east(hasPower), strip(20, true, hot), `"go"`, []string{
				"onto radiation 10 times", "power (", "not check the hazard 1 east",
			},
		},
		{east(anyHazard), strip(20, true, hot), anyHazard, []string{"hazard 1 east (radiation)", "radiation taken"}},
		{east(""), strip(3, true, hot), `"go"`, []string{"for 10 turns", "not check the power"}},
		{east(hasPower), strip(5, true, hotPeaks), hasPower, []string{"power (1)", "asked for less power"}},
		{
			"[" + east("") + "," + strings.Replace(rest, "0}", "17}", 1) + "]", strip(20, true, hotPeaks),
			`"rest"`, []string{`Rule 2 "rest" kept the rover on radiation`, "not check the hazard here"},
		},
		{
			east(`{"fact": "playerX", "operator": "lessThan", "value": 3}`), strip(20, true, hot), "",
			[]string{"No rule fired"},
		},
	} {
		set, err := rules.Load(textfile.New("", c.rules))
		if err != nil {
			t.Fatal(err)
		}
		run := RunFrom(set, c.world)
		run.Finish()
		death := run.Death()
		if death == nil || c.rules[death.Span.Start:death.Span.End] != c.blamed {
			t.Errorf("%s ended by %s, with %v", c.rules, run.World.Ending, death)
			continue
		}
		for _, words := range c.words {
			if !strings.Contains(death.Error(), words) {
				t.Errorf("%q is not in: %v", words, death)
			}
		}
		german := lang.For(lang.German)
		german.Say(death.What)
		if len(german.Missing()) > 0 {
			t.Errorf("no German for %v", german.Missing())
		}
	}
}
