package local

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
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
	// cupSlot is where the race's cup is kept, or nil.
	cupSlot *store.Slot
}

func newTable(app *game.App, match *factory.Match, seed uint64, keeps bool) *table {
	t := &table{app: app, match: match, seed: seed, keeps: keeps, survey: autobot.StartStudy(match.Setup().Course)}
	t.state = play.State{
		Advisor:  t.survey,
		End:      func() { app.Report(t.apply(factory.Command{End: true})) },
		Actions:  []game.Action{{Key: "factory.watch-again", Do: t.watch}},
		TakeBack: t.takeBack,
	}
	setup := match.Setup()
	t.state.Again = []game.Action{
		t.offer("factory.race-again", func(*game.App) (game.Scene, error) { return open(app, setup, seed+1, keeps) }),
	}
	if keeps {
		newCup := func(*game.App) (game.Scene, error) { return StartCup(app, setup, seed+1) }
		t.state.Again = append(t.state.Again, t.offer("factory.cup.three", newCup))
	}
	t.state.Again = append(t.state.Again, t.state.Actions...)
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
	t.refresh()
	if t.match.Over() || t.state.Public.Played > played {
		t.save()
	}
	if t.match.Over() && t.state.Cup.Race > 0 {
		t.scoreCup()
	}
	return nil
}

func (t *table) takeBack(seat int) error {
	defer t.refresh()
	return t.match.TakeBack(seat, t.state.Public.Step)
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
	t.survey.Stop()
	if !t.match.Over() && slices.Contains(t.state.Public.Waiting, false) {
		t.save()
	}
}

func (t *table) watch() { t.app.Push(Watch(t.app, t.match)) }

// offer is a button that puts another race in this one's place.
func (t *table) offer(key string, next func(*game.App) (game.Scene, error)) game.Action {
	return game.Action{Key: key, Do: func() {
		if scene, err := next(t.app); !t.app.Report(err) {
			t.app.Replace(scene)
		}
	}}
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
