package scene

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/recording"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

const testSeed = 3

func openMenu(t *testing.T, language lang.Code) *gametest.Driver {
	d := gametest.New(t, language, Mode{})
	d.Open(newMenu(d.App, cli.SeedFlag{Seed: new(uint64(testSeed))}))
	return d
}

// playUntil answers with the Weisenheimer's help and skips playback, until text is seen.
func playUntil(t *testing.T, d *gametest.Driver, text string) {
	t.Helper()
	for turn := 0; !d.Sees(text); turn++ {
		if turn > 3000 {
			t.Fatalf("%q never came; the screen reads %q", text, d.Texts())
		}
		if slices.Contains(d.Texts(), d.T("factory.hand-in")) {
			d.Click(d.T("factory.advice"))
		}
		if d.Sees(d.T("factory.advice.take")) {
			d.Click(d.T("factory.advice.take"))
		}
		d.Press(ui.KeyEnter)
		time.Sleep(time.Millisecond) // for the survey
	}
}

func TestAQuickRaceIsSavedContinuedAndRecorded(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := openMenu(t, language)
		d.CheckLayout("menu")
		d.Click(d.T("factory.menu.quick"))
		playUntil(t, d, d.T("factory.round", "n", "2"))
		d.Wait(time.Second)
		d.CheckLayout("programming")
		d.Press("F1")
		d.CheckLayout("help")
		d.Press("F1")
		hand := d.Texts()

		d.App.Home()
		d.Open(Mode{}.Enter(d.App))
		d.CheckLayout("menu with a save")
		d.Click(d.T("factory.menu.continue"))
		d.WaitFor(d.T("factory.hand-in"))
		d.Wait(time.Second)
		for _, card := range hand {
			if len(card) == 3 && !d.Sees(card) {
				t.Errorf("%q was lost; the screen reads %q", card, d.Texts())
			}
		}

		playUntil(t, d, d.T("factory.race-again"))
		games := d.App.RecentGames()
		if len(games) != 1 || !games[0].Header().Finished {
			t.Fatalf("recent games: %+v", games)
		}
		d.App.Watch(games[0].Path)
		d.Wait(time.Second)
		d.Find(d.T("factory.previous-round"))
	}
}

func TestTheLineupIsRememberedAndStartsThatRace(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := openMenu(t, language)
		d.Click(d.T("factory.menu.local"))
		d.Click(d.T("factory.course.title.pinball"))
		d.Click("Pilot")
		d.Shortcut("A")
		d.Press(ui.KeyBackspace)
		d.Find(d.App.UI().Explain(factory.CheckName("")))
		d.Type("Rusty")
		d.Find(d.T("factory.namesakes", "name", "Rusty"))
		d.CheckLayout("namesakes")
		d.Shortcut("A")
		d.Type("Zoë")
		d.Click(d.T("factory.colour.1"))
		d.Click(d.T("factory.colour.0"))
		d.Click(d.T("factory.add-player"))
		for range factory.MaxSeats {
			d.Click(d.T("factory.add-bot"))
		}
		d.MoveTo(d.Find(d.T("factory.robots")))
		d.CheckLayout("lineup")
		d.Click(d.T("factory.go"))
		d.Find("Zoë, ")
		d.CheckLayout("eight robots")

		choices := setup.LoadChoices(d.App)
		if choices.Course != "pinball" || choices.Me != (factory.Player{Name: "Zoë"}) ||
			len(choices.Players()) != factory.MaxSeats {
			t.Errorf("remembered %+v", choices)
		}
	}
}

func TestAWatchedRaceIsTheOneThatTheSeedGivesWithoutAWindow(t *testing.T) {
	d := openMenu(t, lang.English)
	d.Click("New race")
	d.Click("Only watch")
	d.Click("Go")
	playUntil(t, d, "Race again")
	saved, _, err := game.OpenRecording(d.App.RecentGames()[0].Path, d.App.Modes)
	if err != nil {
		t.Fatal(err)
	}
	shown, _ := recording.Restore(saved)
	setup := shown.Setup()
	headless, err := autobot.Survey(&setup.Course).Race(setup, testSeed)
	if err != nil || !slices.Equal(shown.View(0).Robots, headless.View(0).Robots) {
		t.Errorf("%v:\n%+v\n%+v", err, shown.View(0).Robots, headless.View(0).Robots)
	}
}

func TestANewRaceKeepsTheOpenOneAmongTheRecentGames(t *testing.T) {
	d := openMenu(t, lang.English)
	d.Click("Quick race")
	playUntil(t, d, "Round 2")
	d.App.Pop()
	d.Wait(time.Second)
	d.Click("Quick race")
	if games := d.App.RecentGames(); len(games) != 1 || games[0].Header().Finished {
		t.Errorf("recent games: %+v", games)
	}
}

func TestPlayingOnFromTheRecentGamesLeavesOneEntry(t *testing.T) {
	d := openMenu(t, lang.English)
	d.Click("Quick race")
	playUntil(t, d, "Round 2")
	d.App.Home()
	d.App.Watch(d.App.RecentGames()[0].Path)
	playUntil(t, d, "Round 3")
	d.App.Home()
	games := d.App.RecentGames()
	if len(games) != 1 || !strings.Contains(games[0].Header().Summary.Error(), "round 3") {
		t.Errorf("recent games: %+v", games)
	}
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	d := gametest.New(t, lang.English, Mode{})
	names := []string{"recordings/saved-factory-20260101-120000.000.ahrec", "factory/choices.json"}
	for _, name := range names {
		if err := d.App.Store.Write(name, []byte("{")); err != nil {
			t.Fatal(err)
		}
	}
	d.Open(Mode{}.Enter(d.App))
	d.Click("Quick race")
	for _, name := range names {
		if _, err := os.Stat(d.App.Store.Path(name) + ".damaged"); err != nil {
			t.Error(err)
		}
	}
	d.Find("which way do you face?")
}

func TestVersion1OfTheChoices(t *testing.T) {
	d := gametest.New(t, lang.English)
	const kept = `{"version": 1, "course": "crossfire", "me": {"name": "Zoë", "colour": 4}, "watch": false,
		"others": [{"name": "Dynamo", "colour": 4, "bot": "hard"}, {"name": "Kim", "colour": 2}]}`
	if err := d.App.Store.Write("factory/choices.json", []byte(kept)); err != nil {
		t.Fatal(err)
	}
	want := []factory.Player{{Name: "Zoë", Colour: 4}, {Name: "Rusty", Bot: "hard"}, {Name: "Kim", Colour: 2}}
	if got := setup.LoadChoices(d.App).Players(); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestACupAgainstAutoBotsSurvivesLeavingIt(t *testing.T) {
	d := openMenu(t, lang.English)
	reopen := func(race string) {
		d.App.Home()
		d.Open(Mode{}.Enter(d.App))
		d.CheckLayout("menu with a cup")
		d.Find("Cup: race " + race + " of 3")
		d.Click("Continue the cup")
	}
	end := func() {
		d.Press(ui.KeyEscape)
		d.Click("End race")
		d.Press(ui.KeyEnter)
		playUntil(t, d, "Points")
		d.CheckLayout("standings")
	}
	d.Click("New race")
	d.Click("Cup of three")
	d.Click("Go")
	playUntil(t, d, "Round 2")
	reopen("1")
	d.Find("Round 2")
	end()
	reopen("2")
	end()
	d.Click("Next race")
	end()
	d.Find("Place in race 3")
	d.Find("Cup: Pilot!")
	if len(local.OpenCups(d.App)) > 0 {
		t.Error("the cup is still open")
	}
}

func TestTheCupsOfTwoWindowsBothSurvive(t *testing.T) {
	first := openMenu(t, lang.English)
	second := first.Beside()
	second.Open(Mode{}.Enter(second.App))
	for _, d := range []*gametest.Driver{first, second} {
		d.Click("New race")
		d.Click("Cup of three")
		d.Click("Go")
	}
	first.Press(ui.KeyEscape)
	first.Click("End race")
	first.Press(ui.KeyEnter)
	playUntil(t, first, "Points")
	var races []int
	for _, c := range local.OpenCups(second.App) {
		races = append(races, c.Standings.Race)
	}
	slices.Sort(races)
	if !slices.Equal(races, []int{1, 2}) {
		t.Errorf("the open cups stand at races %v", races)
	}
}

func TestVersion1OfACup(t *testing.T) {
	const kept = `{"version": 1, "seed": 5, "standings": {"race": 2, "places": [[1, 0, 0]]},
		"setup": {"course": {"board": "__\n#B_B#\n__\n.", "flags": [[1, 1], [2, 1]]},
			"players": [{"name": "Zoë", "colour": 4}]}}`
	for text, whole := range map[string]bool{kept: true, strings.Replace(kept, "[[1, 0", "[[9, 0", 1): false} {
		d := gametest.New(t, lang.English)
		if err := d.App.Store.Write("factory/cup.json", []byte(text)); err != nil {
			t.Fatal(err)
		}
		cups := local.OpenCups(d.App)
		if (len(cups) == 1) != whole || whole && cups[0].Standings.Places[0].Points() != 10 {
			t.Errorf("got %+v of %s", cups, text)
		}
	}
}

func TestTheSetUpScreenOpensTheCourseEditor(t *testing.T) {
	d := openMenu(t, lang.English)
	d.Click("New race")
	d.Click(d.T("workshop.menu"))
	d.Find(d.T("workshop.save"))
	err := d.App.Store.Write("factory/courses/own.json", []byte(`{"version": 1, "name": "Made just now",
		"board": "__\n#B_B#\n__\n.", "flags": [[1, 1], [2, 1]]}`))
	if err != nil {
		t.Fatal(err)
	}
	d.Click("Back")
	d.Find("Made just now")
}
