// Package local runs races on one computer: it starts, saves and continues them,
// and shows their recordings.
package local

import (
	"reflect"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/recording"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

// Start returns the screen of a new race, which is kept among the recent games as it goes.
func Start(app *game.App, setup factory.Setup, seed uint64) (game.Scene, error) {
	return open(app, setup, seed, true)
}

// Trial returns the screen of a race that is neither saved nor recorded.
func Trial(app *game.App, setup factory.Setup) (game.Scene, error) {
	return open(app, setup, cli.RandomSeed(), false)
}

// Exhibition returns a race that is neither saved nor recorded, without a screen.
func Exhibition(app *game.App, setup factory.Setup) (play.Table, error) {
	seed := cli.RandomSeed()
	match, err := factory.NewMatch(setup, factory.Seeded(seed))
	if err != nil {
		return nil, err
	}
	return newTable(app, match, seed, false), nil
}

func open(app *game.App, setup factory.Setup, seed uint64, keeps bool) (game.Scene, error) {
	match, err := factory.NewMatch(setup, factory.Seeded(seed))
	if err != nil {
		return nil, err
	}
	return play.New(app, newTable(app, match, seed, keeps)), nil
}

// Open returns the screen for a recording: a finished race is shown from its
// start, and any other is played on.
func Open(app *game.App, saved *replay.Recording) (game.Scene, error) {
	match, err := recording.Restore(saved)
	if err != nil {
		return nil, err
	}
	if match.Over() {
		return Watch(app, match), nil
	}
	t := newTable(app, match, saved.Seed, true)
	for _, c := range OpenCups(app) {
		if c.Has(saved) && reflect.DeepEqual(c.Setup, match.Setup()) {
			t.state.Cup, t.cupSlot = c.Standings, c.slot
			break
		}
	}
	return play.New(app, t), nil
}

// Watch returns a screen that shows a match from its start, as far as it has come.
func Watch(app *game.App, match *factory.Match) game.Scene {
	state := play.State{Public: match.View(factory.Nobody), Rounds: match.Rounds(), Recorded: true}
	return play.New(app, &recorded{match.Setup(), state})
}
