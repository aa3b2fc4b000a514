package commands_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/modules/battle/internal/commands"
)

type campaignLine struct {
	Run       commands.CampaignRun       `cmd:""`
	Purchases commands.CampaignPurchases `cmd:""`
}

func TestCampaignRunCountsEveryVoyageWhateverTheJobs(t *testing.T) {
	args := "run --captain random --difficulty hard --seed 3 --runs 6 --json --jobs "
	one, _, err := gametest.RunLine[campaignLine](t, strings.Fields(args+"1")...)
	two, _, _ := gametest.RunLine[campaignLine](t, strings.Fields(args+"2")...)
	var report struct {
		Runs, Won int
		Mean      *float64 `json:"mean_battles_when_won"`
		Ended     []int    `json:"ended_in_sector"`
	}
	if err := cmp.Or(err, json.Unmarshal([]byte(one), &report)); err != nil {
		t.Fatal(err)
	}
	if one != two || report.Runs != 6 || report.Mean == nil || len(report.Ended) != 3 ||
		report.Won+report.Ended[0]+report.Ended[1]+report.Ended[2] != 6 {
		t.Errorf("got %s and %s", one, two)
	}
}

func TestCampaignCommandsTellAVoyageAndRefuseNonsense(t *testing.T) {
	for line, want := range map[string]string{
		"run --seed 1":                     "The Scrapyards",
		"purchases hire --seed 1 --runs 1": "Always",
		"run --ship yacht":                 "frigate, archer",
		"run --runs 0":                     "--runs must be",
		"purchases hats":                   "none of the purchases",
	} {
		out, _, err := gametest.RunLine[campaignLine](t, strings.Fields(line)...)
		if !strings.Contains(fmt.Sprint(out, err), want) {
			t.Errorf("%s: got %q and %v, want %q", line, out, err, want)
		}
	}
}
