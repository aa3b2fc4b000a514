package game_test

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/ui"
)

func TestTheClockTakesTheSameStepsAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{15, 60, 144} {
		clock, steps := game.NewClock(3*time.Second, 1, 16), 0
		clock.Speed = 16
		for range 10 * rate {
			steps += clock.Advance(time.Second / time.Duration(rate))
		}
		if steps != 54 || math.Abs(clock.Fraction()-1.0/3) > 1e-3 {
			t.Errorf("at %d frames a second: %d steps and %.3f", rate, steps, clock.Fraction())
		}
	}
}

func TestKeysPauseStepAndChangeSpeed(t *testing.T) {
	d := gametest.New(t, lang.English)
	scene := tally{}.Enter(d.App).(*table)
	d.Open(scene)
	check := func(when string, rolls int) {
		t.Helper()
		if d.Wait(3 * time.Second); scene.rolls != rolls {
			t.Errorf("%s: %d steps, want %d", when, scene.rolls, rolls)
		}
	}
	d.Press(ui.KeySpace)
	check("paused", 1)
	d.Type(".")
	check("after a step, which finishes the one begun", 1)
	d.Type(".")
	check("after another", 2)
	d.Type("]")
	d.Press(ui.KeySpace)
	check("at 4×", 15)
}

func TestAnErrorThatHasBeenReadDoesNotFollowToTheNextScene(t *testing.T) {
	d := gametest.New(t, lang.English)
	d.App.Report(errors.New("an old fault"))
	d.Wait(5 * time.Second)
	d.App.Report(errors.New("a fresh fault"))
	if d.Wait(0); !d.Sees("an old fault") {
		t.Fatal("it went by itself")
	}
	d.Open(tally{}.Enter(d.App))
	if d.Wait(time.Second); d.Sees("an old fault") || !d.Sees("a fresh fault") {
		t.Errorf("the screen shows %q", d.Texts())
	}
}

type leaver struct {
	table
	left int
}

func (l *leaver) Leave() { l.left++ }

func TestDialogsHoldTheSceneAndEscapeLeavesItOnce(t *testing.T) {
	d := gametest.New(t, lang.German)
	scene := &leaver{table: table{clock: game.NewClock(time.Millisecond, 1)}}
	d.Open(scene)
	d.App.OpenPauseMenu()
	rolls := scene.rolls
	d.Wait(time.Second)
	d.CheckLayout("pause menu")
	d.Click("Hilfe")
	d.CheckLayout("help")
	if scene.rolls != rolls {
		t.Errorf("%d steps were taken under a dialog", scene.rolls-rolls)
	}
	if d.Press(ui.KeyEscape); scene.left != 0 {
		t.Error("closing the help left the scene")
	}
	if d.Press(ui.KeyEscape, ui.KeyEscape); scene.left != 1 || d.App.Scene() == game.Scene(scene) {
		t.Errorf("the scene was left %d times", scene.left)
	}
}

func TestOverridesAreNotSaved(t *testing.T) {
	d := gametest.New(t, lang.German)
	d.App.OpenSettings()
	d.Wait(time.Second)
	d.CheckLayout("settings")
	d.Click("Ton aus")
	if saved, err := d.App.Store.LoadSettings(); err != nil || !saved.Mute || saved.Language != "" {
		t.Errorf("saved %+v, %v", saved, err)
	}
	d.Click("English")
	if saved, _ := d.App.Store.LoadSettings(); saved.Language != lang.English || !d.Sees("Reduced motion") {
		t.Errorf("saved %+v, and shows %q", saved, d.Texts())
	}
}

func TestNoGameIsDeletedToMakeRoom(t *testing.T) {
	d := gametest.New(t, lang.English)
	for seed := range uint64(25) {
		recording, _ := replay.New("tally", 1, seed, 0)
		recording.Finished = seed > 0
		d.App.Remember(recording)
	}
	kept := map[uint64]bool{}
	for _, game := range d.App.RecentGames() {
		kept[game.Header().Seed] = true
	}
	if len(kept) != 25 {
		t.Errorf("kept the seeds %v", kept)
	}
}

func TestAGameReplacesOnlyTheSavesThatItContinues(t *testing.T) {
	type steps = [][]int
	record := func(seed uint64, played steps) *replay.Recording {
		recording, _ := replay.New("tally", 1, seed, 0)
		for _, commands := range played {
			if err := replay.Append(recording, commands, replay.Digest{}); err != nil {
				t.Fatal(err)
			}
		}
		return recording
	}
	for name, c := range map[string]struct {
		seed    uint64
		later   steps
		entries int
	}{
		"saved again":             {1, steps{{1}, {2}}, 1},
		"played on":               {1, steps{{1}, {2}, {3}}, 1},
		"played on within a step": {1, steps{{1}, {2, 3}}, 1},
		"rewound":                 {1, steps{{1}}, 2},
		"branched":                {1, steps{{1}, {23}, {3}}, 2},
		"branched earlier":        {1, steps{{1, 4}, {2}}, 2},
		"another seed":            {2, steps{{1}, {2}, {3}}, 2},
	} {
		d := gametest.New(t, lang.English)
		d.App.Remember(record(1, steps{{1}, {2}}))
		d.App.Remember(record(c.seed, c.later))
		if got := len(d.App.RecentGames()); got != c.entries {
			t.Errorf("%s: %d recent games, want %d", name, got, c.entries)
		}
	}
}

// guarded is a scene that may ask before it is left.
type guarded struct{ leave func() }

func (*guarded) Update(time.Duration)      {}
func (*guarded) Draw(*ui.UI)               {}
func (g *guarded) AskToLeave(leave func()) { g.leave = leave }

func TestClosingTheWindowAsksAGuard(t *testing.T) {
	d, host := gametest.New(t, lang.English), &guarded{}
	d.Open(host)
	d.App.OpenHelp()
	d.App.AskToQuit()
	d.Wait(time.Second)
	if d.App.Quitting() || d.Sees("Everywhere") {
		t.Fatal("it quit unasked, or the help hides the question")
	}
	host.leave()
	if !d.App.Quitting() {
		t.Error("agreeing did not quit")
	}
}

func TestASaveThatThePlayerHasNamedIsNotReplaced(t *testing.T) {
	d := gametest.New(t, lang.English)
	recording, _ := replay.New("tally", 1, 1, 0)
	err := d.App.Store.Write("recordings/saved-tally-20260101-120000.000 KEEP.ahrec", recording.Encode())
	d.App.Remember(recording)
	if err != nil || len(d.App.RecentGames()) != 2 {
		t.Errorf("%+v, %v", d.App.RecentGames(), err)
	}
}
