package skipper_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/ai/skipper"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

var soakVoyages = flag.Int("soak.voyages", 24, "how many voyages to play with random choices")

func TestRandomChoicesFindNoDeadEnd(t *testing.T) {
	const mostSteps = 2000
	starts, endings := content.Builtin().Starts, map[campaign.Ending]int{}
	for seed := range uint64(*soakVoyages) {
		v := campaign.New(seed, content.Level(seed%3), starts[seed/2%4].Hull)
		captain := skipper.NewRandom(seed)
		for step := 0; v.Stage != campaign.Ended; step++ {
			if v.Stage == campaign.Fighting && seed%2 == 0 { // or few would see the later sectors
				v.Fight.Danger /= 4
			}
			err := cmp.Or(skipper.Step(v, captain), v.Check())
			if err != nil || step > mostSteps {
				t.Fatalf("seed %d, step %d, %s: %v", seed, step, v.Stage, err)
			}
			if v.Stage == campaign.Charting {
				_, line := v.Chatter()
				lang.For(lang.German).Say(line)
			}
		}
		if met := slices.Sorted(slices.Values(v.Met)); len(slices.Compact(met)) != len(v.Met) {
			t.Errorf("seed %d: an event repeats in %v", seed, v.Met)
		}
		endings[v.Ending]++
	}
	t.Log(endings)
	if missing := lang.For(lang.German).Missing(); len(missing) > 0 || endings[campaign.Won] == 0 {
		t.Errorf("no text for %q, or no voyage got to the end: %v", missing, endings)
	}
}

func TestAVoyageThatIsSavedAtEveryStepGoesTheSameWay(t *testing.T) {
	straight, reloaded := campaign.New(4, content.Easy, "frigate"), campaign.New(4, content.Easy, "frigate")
	if err := skipper.Sail(straight, skipper.Planner{}); err != nil {
		t.Fatal(err)
	}
	for reloaded.Stage != campaign.Ended {
		saved, _ := json.Marshal(reloaded)
		reloaded = &campaign.Voyage{}
		if err := cmp.Or(json.Unmarshal(saved, reloaded), skipper.Step(reloaded, skipper.Planner{})); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := json.Marshal(straight)
	if got, _ := json.Marshal(reloaded); !bytes.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestThePlannerHeedsItsBias(t *testing.T) {
	v := campaign.New(4, content.Easy, "frigate")
	v.Stage, v.Dock = campaign.Docked, &campaign.Dock{Stock: []ship.Kind{ship.Hyperdrive}}
	v.Ship.HullDamage = 120
	open := []campaign.Offer{
		{Action: campaign.Action{Verb: campaign.Repair, N: 1}, Price: 20},
		{Action: campaign.Action{Verb: campaign.Buy}, Price: 90}, {},
	}
	for planner, want := range map[skipper.Planner]campaign.Verb{
		{}: campaign.Repair, {Always: "hyperdrive"}: campaign.Buy, {Never: "repair"}: campaign.Continue,
	} {
		if got := planner.Pick(v, open).Verb; got != want {
			t.Errorf("%+v picks verb %d, want %d", planner, got, want)
		}
	}
}

func BenchmarkVoyage(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if err := skipper.Sail(campaign.New(seed, content.Easy, "frigate"), skipper.Planner{}); err != nil {
			b.Fatal(err)
		}
	}
}
