package local

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/recording"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

const (
	cupName    = "factory/cup.json"
	cupVersion = 1
)

// Cup is a cup that is under way: its present race, and how it stood before that.
type Cup struct {
	Version   int           `json:"version"`
	Seed      uint64        `json:"seed"`
	Setup     factory.Setup `json:"setup"`
	Standings cup.Standings `json:"standings"`

	// slot is a file of this cup's own, so that no other cup and no other window replaces it.
	slot *store.Slot
}

// OpenCups returns the cups that were left unfinished, the one played last first.
func OpenCups(app *game.App) (cups []Cup) {
	for _, slot := range app.Store.Slots(cupName) {
		c := Cup{slot: slot}
		_, err := store.LoadSlot(slot, cupVersion, &c)
		switch {
		case app.Report(err) || c.Standings.Race == 0:
		case c.possible():
			cups = append(cups, c)
		default:
			app.Report(slot.SetAside(lang.P("factory.cup.damaged")))
		}
	}
	return cups
}

func (c Cup) possible() bool {
	s, impossible := c.Standings, func(p cup.Places) bool { return !p.Possible() }
	return c.Setup.Check() == nil && s.Race >= 1 && s.Race <= cup.Races &&
		len(s.Places) == len(c.Setup.Players) && !slices.ContainsFunc(s.Places, impossible)
}

// StartCup returns the screen of a new cup's first race.
func StartCup(app *game.App, setup factory.Setup, seed uint64) (game.Scene, error) {
	standings := cup.Standings{Race: 1, Places: make([]cup.Places, len(setup.Players))}
	c := Cup{cupVersion, seed, setup, standings, app.Store.Slot(cupName)}
	app.Report(store.SaveSlot(c.slot, c))
	return c.start(app)
}

// Continue returns the screen of the cup's present race, as it was last saved.
func (c Cup) Continue(app *game.App) (game.Scene, error) {
	for _, recent := range app.RecentGames() {
		if header := recent.Header(); header == nil || !c.Has(header) {
			continue
		}
		saved, _, err := game.OpenRecording(recent.Path, app.Modes)
		if err != nil {
			return nil, err
		}
		return Open(app, saved)
	}
	return c.start(app)
}

// Has reports whether a recording is the cup's present race, unfinished.
func (c Cup) Has(saved *replay.Recording) bool {
	return saved.Mode == recording.Mode && saved.Seed == c.Seed && !saved.Finished
}

func (c Cup) start(app *game.App) (game.Scene, error) {
	match, err := factory.NewMatch(c.Setup, factory.Seeded(c.Seed))
	if err != nil {
		return nil, err
	}
	t := newTable(app, match, c.Seed, true)
	t.state.Cup, t.cupSlot = c.Standings, c.slot
	return play.New(app, t), nil
}

// scoreCup adds the race that has just ended to its cup, and offers the next.
func (t *table) scoreCup() {
	standings := t.state.Cup.With(t.state.Public.Ranking)
	t.state.Cup = standings
	if standings.Last() {
		t.app.Report(t.cupSlot.Clear())
		return
	}
	setup := t.match.Setup()
	track, err := course.Load(cup.CourseAfter(setup.Course.Name))
	if t.app.Report(err) {
		return
	}
	setup.Course = track
	standings.Race++
	next := Cup{cupVersion, t.seed + 1, setup, standings, t.cupSlot}
	t.app.Report(store.SaveSlot(next.slot, next))
	t.state.Again = append([]game.Action{t.offer("factory.cup.next", next.start)}, t.state.Actions...)
}
