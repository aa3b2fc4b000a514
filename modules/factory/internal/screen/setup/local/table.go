package local

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/recording"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

// table is a match with its people and AutoBots, all at this computer.
type table struct {
	app    *game.App
	match  *factory.Match
	seed   uint64
	survey *autobot.Study
	// keeps is set for a race that is saved as it goes, and recorded at its end.
	keeps bool
	state play.State
}

func newTable(app *game.App, match *factory.Match, seed uint64, keeps bool) *table {
	t := &table{app: app, match: match, seed: seed, keeps: keeps, survey: autobot.StartStudy(match.Setup().Course)}
	t.state = play.State{
		Advisor: t.survey,
		End:     func() { app.Report(t.apply(factory.Command{End: true})) },
		Actions: []game.Action{{Key: "factory.watch-again", Do: t.watch}},
		Again:   []game.Action{{Key: "factory.race-again", Do: t.rematch}, {Key: "factory.watch-again", Do: t.watch}},
	}
	t.refresh()
	return t
}

func (t *table) Setup() factory.Setup { return t.match.Setup() }

// State lets the AutoBots answer one step, once the screen has caught up with the race.
func (t *table) State(shown int) play.State {
	chart, players := t.survey.Chart(), t.match.Setup().Players
	if chart == nil || shown < t.state.Public.Played {
		return t.state
	}
	for seat, waiting := range t.state.Public.Waiting {
		if level := players[seat].Bot; waiting && level != "" {
			t.app.Report(t.Answer(seat, chart.Answer(autobot.Level(level), t.match.View(seat))))
		}
	}
	return t.state
}

func (t *table) Answer(seat int, answer factory.Answer) error {
	return t.apply(factory.Command{Seat: seat, Answer: &answer})
}

func (t *table) apply(command factory.Command) error {
	played := t.state.Public.Played
	if err := t.match.Apply(command); err != nil {
		return err
	}
	if t.refresh(); t.match.Over() || t.state.Public.Played > played {
		t.save()
	}
	return nil
}

func (t *table) refresh() {
	t.state.Public, t.state.Rounds, t.state.Seats = t.match.View(factory.Nobody), t.match.Rounds(), nil
	for seat, player := range t.match.Setup().Players {
		if player.Bot == "" {
			t.state.Seats = append(t.state.Seats, t.match.View(seat))
		}
	}
}

func (t *table) save() {
	if !t.keeps || len(t.match.Rounds()) == 0 {
		return
	}
	if saved, err := recording.Of(t.match, t.seed); !t.app.Report(err) {
		t.app.Remember(saved)
	}
}

// Leave saves the answers given since the last round.
func (t *table) Leave() {
	if !t.match.Over() && slices.Contains(t.state.Public.Waiting, false) {
		t.save()
	}
}

func (t *table) watch() { t.app.Push(Watch(t.app, t.match)) }

func (t *table) rematch() {
	if scene, err := open(t.app, t.match.Setup(), t.seed+1, t.keeps); !t.app.Report(err) {
		t.app.Replace(scene)
	}
}

// recorded is a race that has been played.
type recorded struct {
	setup factory.Setup
	state play.State
}

func (r *recorded) Setup() factory.Setup { return r.setup }

func (r *recorded) State(int) play.State { return r.state }

// Answer is never called: a recording seats nobody.
func (*recorded) Answer(int, factory.Answer) error { return lang.P("factory.refused.not-asked") }
