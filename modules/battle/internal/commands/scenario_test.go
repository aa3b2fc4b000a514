package commands

import (
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
)

type scenarioCommands struct {
	Run      Run      `cmd:""`
	Soak     Soak     `cmd:""`
	Balance  Balance  `cmd:""`
	Check    Check    `cmd:""`
	Missions Missions `cmd:""`
}

const sampleScenario = "../mission/testdata/ambush-v1.json"

func TestEveryListedMissionRunsByItsName(t *testing.T) {
	out, _, err := gametest.RunLine[scenarioCommands](t, "missions", "--json")
	listed := decode[map[string][]missionReport](t, out)["missions"]
	if err != nil || len(listed) != 12 || listed[0].Name != "shakedown" || listed[0].Title != "Shakedown" {
		t.Fatal(out, err)
	}
	for _, m := range listed {
		report := decode[runReport](t, output(t, "run --json --seed 1 --scenario", strings.ToUpper(m.Name)))
		if report.Phases == 0 {
			t.Errorf("%s: %+v", m.Name, report)
		}
	}
}

func TestCheckTellsAScenarioFromARuleSet(t *testing.T) {
	for line, want := range map[string]string{
		"check " + sampleScenario:                         `"Ambush" is a valid scenario.`,
		"check ../../../../assets/rulesets/classic.json":  "is a valid rule set.",
		"check classic":                                   "is a valid rule set.",
		"check slalon":                                    `Did you mean "slalom"?`,
		"run --seed 1 --scenario " + sampleScenario:       "veteran",
		"run --left skiff --scenario " + sampleScenario:   "leave out --left",
		"run --terrain open --scenario " + sampleScenario: "leave out --terrain",
		"soak --runs 2 --scenario " + sampleScenario:      "held in 2 battles",
		"balance --runs 2 --scenario " + sampleScenario:   "a crew left alone",
		"balance --runs 2 --scenario slalom":              "the known plan wins",
		"balance --study jobs --scenario slalom":          "leave out --study",
	} {
		out, _, err := gametest.RunLine[scenarioCommands](t, strings.Fields(line)...)
		if got := fmt.Sprint(out, err); !strings.Contains(got, want) {
			t.Errorf("%s: %s", line, got)
		}
	}
}
