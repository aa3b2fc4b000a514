package mission

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

const samplePath = "testdata/ambush-v1.json"

func sample(t testing.TB) string {
	data, err := os.ReadFile(samplePath)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1OpensWhole(t *testing.T) {
	m, err := Load(samplePath)
	if err != nil {
		t.Fatal(err)
	}
	match := m.Match(7)
	wren, mule, wasp, second := match.Ships[0], match.Ships[1], match.Ships[2], match.Ships[3]
	muleID, yes, no := crew.ShipID(1), crew.Choose(true), crew.Choose(false)
	cannons := wren.Hull.OfKind(ship.Cannon)
	for what, pair := range map[string][2]any{
		"titles":   {m.Title.In(lang.English) + m.Title.In(lang.German), "AmbushHinterhalt"},
		"briefing": {m.Briefing.In(lang.German), "Mule must reach the depot.\nSomething waits in the cloud."},
		"hint":     {m.Hint.In(lang.German), "Go round."},
		"space":    {[]int{match.Rules.RoundLimit, int(match.Region), match.Range}, []int{12, int(space.Orbit), 24}},
		"bodies": {match.Bodies, space.Terrain{
			{Matter: space.Nebula, Hex: space.Hex{Q: 14, R: 6}, Radius: 3}, {Hex: space.Hex{Q: 5, R: -4}},
		}},
		"start":     {wren.Start, crew.Choose(space.Course{Hex: space.Hex{R: -2}, Heading: 1, Speed: 1})},
		"damage":    {[]int{wren.HullDamage, wren.Damage[cannons[0]], wren.Damage[cannons[1]]}, []int{12, 2, 1}},
		"vital":     {[]bool{wren.Vital, mule.Vital}, []bool{true, false}},
		"last bot":  {wren.Crew[3:], []battle.Recruit{{Role: ship.Security, Character: &crew.Character{Skill: 1}}}},
		"doctrines": {[]bool{match.Doctrines[0].Name == "veteran", match.Doctrines[3].Silent()}, []bool{true, false}},
		"Mule": {mule.Orders, crew.Orders{Course: crew.Choose(space.Hex{Q: 9, R: -9}),
			SparePower: crew.Choose(ship.Shields)}},
		"Wasp": {[]int{len(wasp.Hull.Modules), int(wasp.Start.Value.Heading)}, []int{8, int(space.Astern)}},
		"its orders": {wasp.Orders, crew.Orders{
			Target: crew.Choose(muleID), Range: crew.Choose(4), Flee: no, Board: no, HoldFire: yes, MissilesFree: yes,
		}},
		"second Wasp": {[]int{second.Arrives, len(second.Hull.Modules)}, []int{12, 8}},
		"never":       {strings.Count(match.Doctrines[2].Text.Content, "lower"), 2},
		"objectives": {match.Objectives, []crew.Objective{
			{Task: crew.Escort, Ship: muleID, Place: space.Hex{Q: 30}, Radius: 3, Phases: 60},
		}},
		"stars": {m.Stars, []Star{{InTime, 40}, {Prize, 0}}},
		"limits": {m.Limits, captain.Limits{
			Barred: [captain.Abilities]bool{
				captain.Target: true, captain.Board: true, captain.Power: true, captain.Send: true,
				captain.Standing: true,
			},
			Deaf: []ecs.ID{muleID, crew.ShipID(2), crew.ShipID(3)},
		}},
		"hulls": {m.Hulls, []*ship.Hull{ship.Class("scout"), ship.Class("gadfly")}},
		"steps": {m.Steps, []Step{
			{Words{lang.English: "Mind the cloud."}, 2, InRange, SetCourse, crew.Choose(space.Hex{Q: 9, R: -9})},
		}},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("%s: %+v, want %+v", what, pair[0], pair[1])
		}
	}
}

func TestAMistakeIsNamedWhereItIs(t *testing.T) {
	seven := strings.Repeat(`{"hull": "skiff"}, `, 6)
	// In each replacement, ¶ marks the place that the message must give.
	for _, c := range []struct{ old, replacement, want string }{
		{`"version": 1,`, `"version": ¶2,`, "version 2"},
		{`"hint"`, `¶"hnit"`, `"hint"`},
		{`"Ambush"`, `¶"` + strings.Repeat("x", 41) + `"`, "at most 40"},
		{`"Ambush"`, `¶"Am\u001bbush"`, "control character"},
		{`{"en": "Go round."}`, `¶{"fr": "Non."}`, `"en"`},
		{`{"en": "Go round."}`, `¶7`, "a text"},
		{`"round_limit": 12`, `"round_limit": ¶0`, "round_limit"},
		{`"planet"`, `¶"plant"`, `"planet"`},
		{`"range": 24`, `"range": ¶900`, "1 to 60"},
		{`[5, -4]`, `¶[5]`, "two numbers"},
		{`[5, -4]`, `¶[5, 9000000]`, "2000"},
		{`"radius": 3}`, `"radius": ¶13}`, "0 to 12"},
		{`"scout"`, `¶"scuot"`, `"scout"`},
		{`"scout"`, `¶"scout.json"`, "scout.json"},
		{`"scout"`, `¶"../parse_test.json"`, "parse_test.json"},
		{`"speed": 1`, `"speed": ¶9`, `"speed" must be`},
		{`"south-east"`, `¶"south"`, "south-east"},
		{`"security": 2`, `"security": ¶2000000000`, "0 to 4"},
		{`"ca"]`, `¶"TE"]`, `no "TE"`},
		{`{"name": "Mule", "hull": "freighter",`, `¶{"name": "Mule",`, `"hull" is missing`},
		{`"name": "Wasp", "hull"`, `"name": ¶"mule", "hull"`, "already"},
		{`"LI SC MI"`, `"LI ¶XX MI"`, "XX"},
		{`"keep-range"`, `¶"keep-rnage"`, "keep-range"},
		{`"jink"]`, `¶"jnik"]`, `"jink"`},
		{`["accelerate", "jink"]`, `¶["stand-by"]`, "no job"},
		{`"arrives": 12`, `"arrives": ¶-1`, `"arrives" must be`},
		{`"right": [`, `"right": [` + seven + `¶{"hull": "skiff"},`, "at most 6"},
		{`{"target": "Mule", "range": 4`, `¶{"target": "Wasp", "range": 4`, "orders do not fit"},
		{`"ship": "Mule"`, `"ship": ¶"Mole"`, `No ship is called "Mole". Did you mean "Mule"?`},
		{`"ship": "Mule"`, `"ship": ¶"Wasp"`, "a ship of the left side"},
		{`{"task": "escort", "ship": "Mule",`, `¶{"task": "escort",`, "must name a ship"},
		{`"escort", "ship": "Mule", "at": [`, `"destroy", "at": ¶[`, "means nothing here"},
		{`"count": 40`, `"count": ¶0`, `"count" must be`},
		{`{"for": "prize"}`, `{"for": "prize"}, ¶{"for": "crew"}`, "at most 2"},
		{`"volley"`, `¶"cheat"`, "volley"},
		{`"until": "course"`, `"until": ¶"curse"`, `"course"`},
	} {
		marked := strings.Replace(sample(t), c.old, c.replacement, 1)
		text := textfile.New("s.json", strings.Replace(marked, "¶", "", 1))
		line, column := text.Position(max(0, strings.Index(marked, "¶")))
		_, err := Parse(text, "testdata")
		place := fmt.Sprintf("s.json:%d:%d", line, column)
		if err == nil || !strings.HasPrefix(err.Error(), place+":") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v; want %s and %q", c.replacement, err, place, c.want)
		}
	}
}

func TestAFileThatIsTooLargeIsRefused(t *testing.T) {
	_, err := Parse(textfile.New("s.json", sample(t)+strings.Repeat("\n", maxBytes)), "")
	if problem, located := errors.AsType[*textfile.Problem](err); !located || problem.Line == 0 ||
		!strings.Contains(err.Error(), "256 KiB") {
		t.Error(err)
	}
}

func TestTheLibraryHasTheFilesOfItsFolderWithTheirHulls(t *testing.T) {
	home := store.At(t.TempDir())
	for name, content := range map[string]string{
		"mine.json":   `{"title": "Mine", "left": [{"hull": "wasp.json"}], "right": [{"hull": "Skiff"}]}`,
		"wasp.json":   `{"deck": ["CA HE CA", "LI SC MI", "EN .. EN"]}`,
		"broken.json": `{"title": "Broken", "left": []}`,
	} {
		if err := home.Write(Folder+"/"+name, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	all, problems := All(home)
	own := all[len(Builtins()):]
	if len(own) != 1 || own[0].Hulls[0].Design.Name != "wasp" || len(problems) != 1 {
		t.Errorf("found %+v and %v", own, problems)
	}
}

func TestTheManualsExampleIsValid(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/missions.md")
	_, example, _ := strings.Cut(string(page), "```json\n")
	example, _, _ = strings.Cut(example, "```")
	if _, problem := Parse(textfile.New("missions.md", example), ""); err != nil || problem != nil {
		t.Error(err, problem)
	}
}

// FuzzParse holds that a file is either refused with a place in it, or can be played.
func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add(`{"title": "x", "Left": [{"Hull": {"deck": []}}], "right": [{"hull": null}]}`)
	f.Add(`{"title": "x", "left": [{"hull": "skiff", "at": [0, 0]}], "right": [{"hull": "skiff", "at": [0, 0]}]}`)
	f.Add(strings.Replace(sample(f), `"hexes"`, `"hexen"`, 1))
	located := regexp.MustCompile(`^f\.json:[1-9]\d*:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, content string) {
		m, err := Parse(textfile.New("f.json", content), "")
		if err != nil {
			if !located.MatchString(err.Error()) {
				t.Fatalf("no place in: %v", err)
			}
			return
		}
		for _, hull := range m.Hulls {
			match := m.Refit(m.Match(1), hull)
			state, err := battle.New(match.Scenario)
			if err != nil {
				t.Fatal(err)
			}
			for range 6 {
				state.Step(match.Thinker().Think(state))
			}
		}
	})
}
