// Package shipyard is the screen on which hulls are built.
package shipyard

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const draftFile = "battle/shipyard.json"

type screen struct {
	app *game.App
	// challenge is nil unless the hull is for one.
	challenge *challenge.Challenge
	// refit is nil unless the hull is that of a voyage.
	refit   *refitting
	draft   *Draft
	history history
	files   files

	// built is the design that hull, problems and the left hull of match were made from.
	built    ship.Design
	hull     *ship.Hull // nil without any module
	problems ship.Problems

	match    scenario.Match
	picker   *forms.Picker
	survey   *odds.Survey
	surveyed scenario.Match

	tool    ship.Kind // Empty erases
	lens    camera.Camera
	plated  plating
	grabbed *ship.Cell
	name    ui.Field
	notes   ui.Scroll
}

// New returns the shipyard, with the design that was last worked on or else a copy of
// the match's left ship. The right ship is the opponent.
func New(app *game.App, m scenario.Match) game.Scene {
	s := newScreen(app, OpenDraft(app, draftFile, copyOf(app.UI().Translator, m.Hull(team.Left))))
	s.match, s.picker = m, forms.NewPicker(app.Store)
	s.match.Seed = forms.TrialSeed
	for side := range team.Sides {
		s.match.SetFleet(side, m.Hull(side))
	}
	s.rebuild()
	return s
}

// ForChallenge returns the shipyard for the draft of a challenge's hull, on its terms.
func ForChallenge(app *game.App, c *challenge.Challenge, draft *Draft) game.Scene {
	s := newScreen(app, draft)
	s.challenge = c
	s.rebuild()
	return s
}

func newScreen(app *game.App, draft *Draft) *screen {
	draft.Design = centred(draft.Design)
	s := bareScreen(app, draft, draft.openHistory())
	app.OfferOtherDraft(draft.slot, func(other *store.Slot) {
		draft.resume(other)
		draft.Design, s.lens.Zoom, s.files.savedTo = centred(draft.Design), 0, ""
	})
	return s
}

func bareScreen(app *game.App, draft *Draft, h history) *screen {
	return &screen{
		app: app, draft: draft, history: h, tool: ship.Cannon,
		lens: camera.Camera{MinZoom: 4, MaxZoom: 60}, name: ui.Field{Limit: ship.MaxNameLength},
	}
}

// copyOf returns a hull's design under a name that is not a class's.
func copyOf(say *lang.Translator, hull *ship.Hull) ship.Design {
	d := hull.Design
	if ship.Class(d.Name) != nil {
		d.Name = say.T("shipyard.copy", "name", say.Say(narration.Class(hull)))
	}
	return d
}

// centred returns a design in the middle of the grid, with room to grow on every side.
func centred(d ship.Design) ship.Design {
	_, cols, rows := d.Bounds()
	return d.MovedTo(ship.Cell{Col: (ship.MaxModules - cols) / 2, Row: (ship.MaxModules - rows) / 2})
}

func (s *screen) Help() []string {
	return []string{"shipyard.help", "shipyard.help.keys", "help.camera"}
}

func (s *screen) Leave() { s.survey.Stop() }

// Update keeps the odds those of the present design and opponent.
func (s *screen) Update(time.Duration) {
	if len(s.problems) > 0 {
		s.survey.Stop()
		s.survey, s.surveyed = nil, scenario.Match{}
	} else if !s.match.Equal(s.surveyed) {
		s.survey.Stop()
		runs := odds.TrialRuns
		if s.challenge != nil {
			runs = challenge.Runs
		}
		var err error
		s.survey, err = odds.Start(s.match, runs)
		s.surveyed = s.match
		s.app.Report(err)
	}
}

// rebuild works out all that follows from the design.
func (s *screen) rebuild() {
	d := s.draft.Design
	s.built, s.hull, s.problems = d, nil, d.Problems()
	if len(d.Cells()) > 0 {
		s.hull = d.Sketch()
	}
	if s.challenge == nil && s.hull != nil {
		s.match.SetHull(team.Left, s.hull)
	}
	if s.refit != nil {
		s.refit.price, s.problems = s.refit.Quote(&d)
	}
	if s.challenge != nil {
		var err error
		s.match, err = s.challenge.Match(challenge.Entry{Design: d})
		if err != nil && len(s.problems) == 0 {
			s.problems = ship.Problems{{What: lang.Of(err)}}
		}
	}
}

func (s *screen) Draw(u *ui.UI) {
	page := u.Bounds()
	title := u.T("shipyard.title")
	if s.challenge != nil {
		title = u.Say(s.challenge.Title())
	} else if s.refit != nil {
		title = u.T("refit.title")
	}
	bar, back := u.TopBar(&page, u.T("ui.back"), title)
	s.drawToolbar(u, bar)

	page = page.Inset(ui.Margin)
	palette, sheet := page.CutLeft(min(222+(page.W-1000)/20, 256)), page.CutRight(300)
	s.drawSlip(u, page.Pad(ui.Gap, 0))
	s.drawPalette(u, u.Panel(palette))
	s.drawSheet(u, u.Panel(sheet))
	if s.refit == nil {
		s.tendFiles(u)
	}

	s.history.note(s.draft.Design)
	if s.draft.Design != s.built {
		s.draft.Keep()
		// A new name changes no odds.
		s.built.Name = s.draft.Design.Name
		if s.draft.Design != s.built {
			s.rebuild()
		}
	}
	if s.refit != nil {
		s.tendRefit(u, back)
	} else if back {
		s.app.Pop()
	}
}

// load replaces the design, as a step that can be undone.
func (s *screen) load(d ship.Design) {
	if s.draft.Design != s.history.loaded {
		s.draft.shelve()
	}
	s.draft.Design, s.lens.Zoom, s.files.savedTo = centred(d), 0, ""
	s.history.loaded = s.draft.Design
}

func (s *screen) testBattle() {
	m := s.match
	m.SetHull(team.Left, s.draft.Design.Sketch())
	m.Seed = cli.RandomSeed()
	if next, err := play.Launch(s.app, m, play.Options{Nested: true}); !s.app.Report(err) {
		s.app.Push(next)
	}
}
