// Package voyage is the screens of the campaign: setting out, the map, the stops, the crew's records and the log.
package voyage

import (
	"slices"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const (
	cardWidth = 430
	// fadeSeconds is how long a new card takes to appear, and the ship its next stop.
	fadeSeconds = 0.3
)

// screen is the voyage under way, and its end.
type screen struct {
	app     *game.App
	book    *logbook.Book
	honours *logbook.Honours

	// The view of the voyage, which is made anew after each change.
	v      *campaign.Voyage
	offers []campaign.Offer
	// first is the first state of the battle that waits, if one does.
	first *battle.State
	// subject is what the ship has last met. It stays in the picture for the report.
	subject subject
	// star is the bot that the event at hand names, if any.
	star  string
	sky   *sky.Sky
	skyOf int

	// age is the seconds since the stage changed, and clock those that the picture has moved for.
	age, clock float64
	flight     flight
	card       card
	selling    int
	records    records
	log        logView
	review     *review
	turning    [3]ui.Scroll
}

func newScreen(app *game.App, book *logbook.Book, honours *logbook.Honours) *screen {
	s := &screen{app: app, book: book, honours: honours}
	s.refresh()
	return s
}

// refresh follows a change of the voyage.
func (s *screen) refresh() {
	v := s.book.Voyage
	if s.v == nil || s.v.Stage != v.Stage || v.Stage != campaign.Docked {
		s.age, s.card, s.selling = 0, card{}, 0
	}
	s.v, s.offers, s.first = v.Visible(), v.Offers(), nil
	if s.sky == nil || s.skyOf != v.Sector {
		s.sky, s.skyOf = sky.New(v.Region().Sky), v.Sector
	}
	if v.Fight != nil {
		var err error
		s.first, err = battle.New(v.Scenario())
		s.app.Report(err)
	}
	s.subject, s.star = s.nextSubject(), starOf(v)
	earned, err := s.honours.Note(s.app.Store, v)
	s.app.Report(err)
	for _, start := range earned {
		s.app.Notify(lang.P("voyage.earned").With("class", narration.Class(ship.Class(start.Hull))))
	}
	if v.Stage == campaign.Ended && s.review == nil {
		s.review = newReview(s.app, s.book)
	}
}

func (s *screen) do(action campaign.Action) {
	from := s.v.At
	s.app.Report(s.book.Do(action))
	s.refresh()
	s.app.Sound.Play(cueOf(s.v, action))
	if action.Verb == campaign.Jump && !s.app.Settings().ReducedMotion {
		s.flight = flight{from: from, left: flightSeconds}
	}
}

// offer returns the first offer with a verb, which the stage must have.
func (s *screen) offer(verb campaign.Verb) campaign.Offer {
	return s.offers[slices.IndexFunc(s.offers, func(o campaign.Offer) bool { return o.Verb == verb })]
}

func (s *screen) Help() []string {
	return []string{"voyage.help", "voyage.help.crew", "voyage.help.keys"}
}

func (s *screen) Leave() { s.review.stop() }

func (s *screen) Update(elapsed time.Duration) {
	if s.flight.left > 0 {
		s.flight.left -= elapsed.Seconds()
	} else {
		s.age += elapsed.Seconds()
	}
	if !s.app.Settings().ReducedMotion {
		s.clock += elapsed.Seconds()
	}
	s.review.update(elapsed)
	if s.v.Stage == campaign.Briefing {
		s.app.Sound.SetDanger(0.1 * float64(s.v.Threat(s.v.Fight)))
	}
}

func (s *screen) Draw(u *ui.UI) {
	page := u.Bounds()
	s.sky.Draw(u.Canvas, page, pixel.V(-6*s.clock, 0))
	bar := page.CutTop(ui.BarHeight)
	// A widget's answer waits for the end of the frame, so that all of the frame shows one state.
	var then func()
	switch {
	case s.v.Stage == campaign.Ended:
		then = s.drawEnding(u, page)
	case s.v.Stage == campaign.Charting || s.flight.left > 0:
		strip := page.CutBottom(stripHeight)
		then = s.drawMap(u, page)
		s.drawStrip(u, strip)
	default:
		strip := page.CutBottom(stripHeight)
		then = s.drawStop(u, page)
		s.drawStrip(u, strip)
	}
	s.drawBar(u, bar)
	s.drawRecords(u)
	s.drawLogDialog(u)
	if then != nil {
		then()
	}
}

// carryOn is the action of a stage that leaves no choice, and of leaving a dock.
var carryOn = campaign.Action{Verb: campaign.Continue}

// doing returns the answer of a widget that stands for an action.
func (s *screen) doing(action campaign.Action) func() { return func() { s.do(action) } }
