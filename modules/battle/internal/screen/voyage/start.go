package voyage

import (
	"strconv"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
)

// Terms are what a voyage starts from. A seed of nil is a random one, and a level of nil suits the player.
type Terms struct {
	Seed  *uint64
	Level *content.Level
	Ship  string
}

// start is the screen on which a voyage is begun, or taken up again.
type start struct {
	app     *game.App
	book    *logbook.Book
	honours *logbook.Honours
	sky     *sky.Sky

	ship     *content.Start
	level    int
	seed     ui.Field
	question game.Question
}

// New returns the campaign's first screen, with some terms picked.
func New(app *game.App, terms Terms) game.Scene {
	const seedDigits = 20
	all := content.Builtin()
	s := &start{app: app, sky: sky.New(all.Sectors[0].Sky), ship: all.Starts[0]}
	s.seed = ui.Field{Digits: true, Limit: seedDigits}
	if terms.Seed != nil {
		s.seed.Text = strconv.FormatUint(*terms.Seed, 10)
	}
	var err error
	s.honours, err = logbook.LoadHonours(app.Store)
	app.Report(err)
	s.level = int(s.honours.Hardest())
	if terms.Level != nil {
		s.level = int(*terms.Level)
	}
	if wanted := all.Start(terms.Ship); wanted != nil && s.honours.Earned(wanted) {
		s.ship = wanted
	}
	s.take(logbook.Open(app.Store))
	app.OfferOtherDraft(s.book.Slot(), func(other *store.Slot) { s.take(logbook.OpenSlot(app.Store, other)) })
	return s
}

// take opens a book. If its latest save is gone, the one before is offered.
func (s *start) take(book *logbook.Book, err error) {
	s.app.Report(err)
	s.book = book
	if book.Voyage != nil {
		return
	}
	if previous := book.Previous(); previous != nil {
		text := lang.P("voyage.previous.text").With("voyage", summaryOf(previous.Voyage))
		s.question.Ask("voyage.previous", text, game.Action{Key: "voyage.previous.open", Do: func() {
			s.book = previous
			s.app.Report(previous.Save())
			s.resume()
		}})
	}
}

func summaryOf(v *campaign.Voyage) lang.Phrase {
	name, hull := v.Ship.Name, lang.N(v.Ship.HullLeft())
	summary := lang.P("voyage.summary", "ship", name, "count", lang.N(len(v.Crew)), "hull", hull)
	if v.Ending != campaign.UnderWay {
		ending := lang.P("voyage.ending." + v.Ending.String())
		summary = lang.P("voyage.summary.ended", "ship", name).With("ending", ending)
	}
	return summary.With("sector", lang.P("sector."+v.Region().ID))
}

func (s *start) resume() { s.app.Push(newScreen(s.app, s.book, s.honours)) }

func (s *start) underWay() bool { return s.book.Voyage != nil && s.book.Voyage.Stage != campaign.Ended }

// setOut asks first if that would replace a voyage under way.
func (s *start) setOut(seed uint64) {
	begin := func() {
		s.app.Report(s.book.Begin(campaign.New(seed, content.Level(s.level), s.ship.Hull)))
		s.seed.Text = ""
		s.resume()
	}
	if !s.underWay() {
		begin()
		return
	}
	text := lang.P("voyage.replace.text").With("voyage", summaryOf(s.book.Voyage))
	s.question.Ask("voyage.replace", text, game.Action{Key: "voyage.replace.keep", Do: s.resume},
		game.Action{Key: "voyage.replace.yes", Do: begin})
}

func (s *start) Help() []string { return []string{"voyage.help", "voyage.help.crew"} }

func (s *start) Update(time.Duration) {}
