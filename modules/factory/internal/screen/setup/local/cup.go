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
}

// OpenCup returns the cup that was left unfinished, if there is one.
func OpenCup(app *game.App) (c Cup, found bool) {
	if app.Report(store.Load(app.Store, cupName, cupVersion, &c)) || c.Standings.Race == 0 {
		return Cup{}, false
	}
	s, impossible := c.Standings, func(p cup.Places) bool { return !p.Possible() }
	if c.Setup.Check() != nil || s.Race < 1 || s.Race > cup.Races ||
		len(s.Places) != len(c.Setup.Players) || slices.ContainsFunc(s.Places, impossible) {
		app.Report(app.Store.SetAside(cupName, lang.P("factory.cup.damaged")))
		return Cup{}, false
	}
	return c, true
}

// StartCup returns the screen of a new cup's first race.
func StartCup(app *game.App, setup factory.Setup, seed uint64) (game.Scene, error) {
	c := Cup{cupVersion, seed, setup, cup.Standings{Race: 1, Places: make([]cup.Places, len(setup.Players))}}
	app.Report(store.Save(app.Store, cupName, c))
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
	t.state.Cup = c.Standings
	return play.New(app, t), nil
}

// scoreCup adds the race that has just ended to its cup, and offers the next.
func (t *table) scoreCup() {
	standings := t.state.Cup.With(t.state.Public.Ranking)
	t.state.Cup = standings
	if standings.Last() {
		t.app.Report(store.Save(t.app.Store, cupName, Cup{Version: cupVersion}))
		return
	}
	next := Cup{
		cupVersion, t.seed + 1, t.match.Setup(), cup.Standings{Race: standings.Race + 1, Places: standings.Places},
	}
	track, err := course.Load(cup.CourseAfter(next.Setup.Course.Name))
	if t.app.Report(err) {
		return
	}
	next.Setup.Course = track
	t.app.Report(store.Save(t.app.Store, cupName, next))
	t.state.Again = append([]game.Action{t.offer("factory.cup.next", next.start)}, t.state.Actions...)
}
