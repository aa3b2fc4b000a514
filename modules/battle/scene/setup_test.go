package scene_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/missions"
	"github.com/allhands/allhands/modules/battle/scene"
	"github.com/allhands/allhands/ship/team"
)

// launched presses Launch, saves the battle from the pause menu, and returns its match.
func launched(t *testing.T, d *gametest.Driver) scenario.Match {
	t.Helper()
	d.Click(d.T("setup.launch"))
	d.Press(ui.KeyEscape)
	d.Click(d.T("battle.save"))
	saved, _, err := game.OpenRecording(d.App.RecentGames()[0].Path, d.App.Modes)
	if err != nil {
		t.Fatal(err)
	}
	restored, err := recording.Restore(saved)
	if err != nil {
		t.Fatal(err)
	}
	return restored.Match
}

func describe(m scenario.Match) string {
	var words []string
	for side := range team.Sides {
		for _, hull := range m.Hulls(side) {
			words = append(words, hull.Design.Name)
		}
		words = append(words, m.Doctrine(side).Name)
	}
	return fmt.Sprintln(words, m.Range, m.Rules.Name, m.Region, m.Captain)
}

func TestEachVersionOfTheLastSetUpOpensWhole(t *testing.T) {
	for folder, want := range map[string]string{
		"store-v1": "[Scout sniper Destroyer standard] 8 standard asteroids false\n",
		"store-v2": "[Lancer Skiff Gadfly standard Cruiser brawler] 30 classic planet true\n",
	} {
		d := gametest.New(t, lang.English, scene.Mode{})
		if err := os.CopyFS(d.App.Store.Path(""), os.DirFS("testdata/"+folder)); err != nil {
			t.Fatal(err)
		}
		for range 2 { // the second time from what the first has saved
			d.Open(scene.Mode{}.Enter(d.App))
			if got := describe(launched(t, d)); got != want {
				t.Errorf("%s: %s", folder, got)
			}
		}
	}
}

func TestAFleetIsSetUpAndThePricesEvened(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language, scene.Mode{})
		d.Open(scene.Mode{}.Enter(d.App))
		d.Find(d.T("setup.even"))
		for range battle.MaxFleet { // on the right, which is drawn last; once too often
			d.Click(d.T("setup.add"))
		}
		d.Click(d.T("setup.remove"))
		d.Click(d.T("setup.more"))
		d.CheckLayout("all ships")
		d.Click(d.T("class.archer"))
		d.Find(strings.Split(d.T("setup.lopsided.left", "percent", "|"), "|")[0])
		d.CheckLayout("a lopsided set-up")
		d.Click(d.T("setup.make-even"))
		d.Find(d.T("setup.even"))
		d.Click(d.T("terrain.asteroids"))
		d.Click(d.T("terrain.nebula"))
		d.Click(d.T("setup.captain"))
		d.CheckLayout("two fleets")
		m := launched(t, d)
		const want = "standard Frigate Frigate Frigate Frigate Archer standard] 20 standard nebula true\n"
		if got := describe(m); !strings.HasSuffix(got, want) {
			t.Error(got)
		}
	}
}

func TestAMissionIsBriefedSavedResumedAndScored(t *testing.T) {
	d := gametest.New(t, lang.English, scene.Mode{})
	d.Open(scene.Mode{}.Enter(d.App))
	d.Click("Missions")
	d.Find("0 / 36")
	if m := launched(t, d); !m.Captain || m.Mission != mission.Builtins()[0].Name {
		t.Fatalf("launched %q, as captain: %v", m.Mission, m.Captain)
	}
	d.App.Watch(d.App.RecentGames()[0].Path)
	d.WaitFor("Step 1 of")
	d.Click("16×")
	for turn := 0; !d.Sees("Next mission") && turn < 400; turn++ {
		for _, button := range []string{"Skip", "Next", "Continue"} {
			if slices.Contains(d.Texts(), button) {
				d.Click(button)
			}
		}
		d.Wait(time.Second / 4)
	}
	d.Click("Next mission")
	if d.Find(mission.Builtins()[1].Briefing.In(lang.English)); d.Sees(" 0 / 36") {
		t.Error("the win earned no star")
	}
}

func TestEveryBriefingFitsInBothLanguages(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language, scene.Mode{})
		for _, m := range mission.Builtins() {
			d.Open(missions.Showing(d.App, m))
			d.CheckLayout(m.Name)
			d.Click(d.T("missions.hint"))
			d.Find(m.Hint.In(language))
			d.CheckLayout(m.Name + "'s hint")
			d.Click(d.T("setup.launch"))
			d.CheckLayout(m.Name + "'s start")
		}
	}
}

func TestAMissionLetsThePlayerChangeWhatItAllows(t *testing.T) {
	d := gametest.New(t, lang.English, scene.Mode{})
	own, err := mission.Load("../internal/mission/testdata/ambush-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	d.Open(missions.Showing(d.App, own))
	for _, text := range []string{"Scout", "Gadfly", "veteran", "sniper", d.T("roles.title")} {
		d.Click(text)
	}
	d.Click(d.T("roles.fewer", "role", "Science"))
	d.Press(ui.KeyEscape)
	m := launched(t, d)
	if first := m.Ships[0]; first.Hull.Design.Name != "Gadfly" || len(first.Crew) != 3 ||
		m.Doctrine(team.Left).Name != "sniper" || m.Doctrines[1] != nil {
		t.Errorf("%s with %+v", describe(m), first.Crew)
	}
}

func TestTheWorkshopsOpenFromAFleetAndLeaveItAsItWas(t *testing.T) {
	d := gametest.New(t, lang.English, scene.Mode{})
	if err := os.CopyFS(d.App.Store.Path(""), os.DirFS("testdata/store-v2")); err != nil {
		t.Fatal(err)
	}
	d.Open(scene.Mode{}.Enter(d.App))
	for _, workshop := range []string{"shipyard.title", "warroom.title"} {
		setUp := d.App.Scene()
		if d.Click(d.T(workshop)); d.App.Scene() == setUp {
			t.Fatalf("%s did not open", workshop)
		}
		d.Wait(time.Second / 2)
		d.CheckLayout(workshop)
		d.App.Pop()
		d.Wait(time.Second / 2)
	}
	if got := describe(launched(t, d)); !strings.HasPrefix(got, "[Lancer Skiff Gadfly standard Cruiser brawler]") {
		t.Error(got)
	}
}
