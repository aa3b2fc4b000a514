package commands

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
)

func TestRaceGivesTheSameAtAnyNumberOfJobs(t *testing.T) {
	race := Race{
		Course: "First-Shift", Bots: 3, Level: "best", Runs: 12, JSON: true,
		SeedFlag: cli.SeedFlag{Seed: new(uint64(5))},
	}
	race.Jobs = 1
	one, _, err := gametest.Run(t, race.Run)
	if err != nil {
		t.Fatal(err)
	}
	race.Jobs = 4
	if four, _, _ := gametest.Run(t, race.Run); four != one {
		t.Errorf("one job: %sfour: %s", one, four)
	}
	var report raceReport
	err = json.Unmarshal([]byte(one), &report)
	if err != nil || report.Finished != 12 || report.MeanRounds < 2 || report.MeanRounds > 6 {
		t.Errorf("got %s, %v", one, err)
	}
}

func TestRaceRefusesWrongUsage(t *testing.T) {
	for _, race := range []Race{{Bots: 9, Runs: 1}, {Bots: 1, Runs: 2, Record: "r"}} {
		if _, _, err := gametest.Run(t, race.Run); !errors.As(err, new(cli.UsageError)) {
			t.Errorf("%+v: got %v", race, err)
		}
	}
	_, _, err := gametest.Run(t, (&Race{Course: "crosfire", Bots: 1, Runs: 1}).Run)
	if err == nil || !strings.Contains(err.Error(), `Did you mean "crossfire"?`) {
		t.Errorf("got %v", err)
	}
}

func TestCheck(t *testing.T) {
	out, _, err := gametest.Run(t, (&Check{File: gametest.File(t, "t.rra", "__\n_B_G_\n__")}).Run)
	if err != nil || !strings.Contains(out, "valid tile of 2 by 1") {
		t.Errorf("a tile: %s%v", out, err)
	}
	out, _, err = gametest.Run(t, (&Check{File: "first-shift"}).Run)
	if err != nil || !strings.Contains(out, "F3") || !strings.Contains(out, "Each flag can be reached") {
		t.Errorf("a course: %s%v", out, err)
	}
	walledOff := gametest.File(t, "c.json", `{"board": "__\n_B#B_\n__", "flags": [[1,1],[2,1]]}`)
	_, _, err = gametest.Run(t, (&Check{File: walledOff}).Run)
	if err == nil || !strings.Contains(err.Error(), "Flag 2 at (2,1) cannot be reached") {
		t.Errorf("a flag behind a wall: %v", err)
	}
}
