// Package local runs races on one computer: it starts, saves and continues them,
// and shows their recordings.
package local

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/race"
	"github.com/allhands/allhands/modules/factory/internal/record"
)

// saveName is where the store keeps the race that can be continued.
const saveName = "factory/race" + replay.Extension

// Start returns the screen of a new race. An earlier one that was still open
// moves to the recent games.
func Start(app *game.App, setup factory.Setup, seed uint64) (game.Scene, error) {
	return open(app, setup, seed, true)
}

// Trial returns the screen of a race that is neither saved nor recorded.
func Trial(app *game.App, setup factory.Setup) (game.Scene, error) {
	return open(app, setup, cli.RandomSeed(), false)
}

// Exhibition returns a race that is neither saved nor recorded, without a screen.
func Exhibition(app *game.App, setup factory.Setup) (race.Table, error) {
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
	if keeps {
		shelve(app)
	}
	return race.New(app, newTable(app, match, seed, keeps)), nil
}

// shelve moves the saved race, if there is one, out of the way of another.
func shelve(app *game.App) {
	if saved := Saved(app); saved != nil && app.Remember(saved) {
		app.Report(app.Store.Remove(saveName))
	}
}

// Saved is the race that can be continued, or nil. A save that does not play as
// it was recorded is set aside, and the player is told.
func Saved(app *game.App) *replay.Recording {
	path := app.Store.Path(saveName)
	data, err := store.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || app.Report(err) {
		return nil
	}
	saved, err := replay.Decode(path, data)
	if err == nil {
		_, err = record.Restore(saved)
	}
	if err != nil {
		app.Report(app.Store.SetAside(saveName, err))
		return nil
	}
	return saved
}

// Open returns the screen for a recording: a finished race is shown from its
// start, and any other is played on.
func Open(app *game.App, recording *replay.Recording) (game.Scene, error) {
	match, err := record.Restore(recording)
	if err != nil {
		return nil, err
	}
	if match.Over() {
		return Watch(app, match), nil
	}
	if saved := Saved(app); saved != nil && !slices.Equal(saved.Encode(), recording.Encode()) {
		shelve(app)
	}
	return race.New(app, newTable(app, match, recording.Seed, true)), nil
}

// Watch returns a screen that shows a match from its start, as far as it has come.
func Watch(app *game.App, match *factory.Match) game.Scene {
	state := race.State{Public: match.View(factory.Nobody), Rounds: match.Rounds(), Recorded: true}
	return race.New(app, &recorded{match.Setup(), state})
}
