package challenges

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/doctrines"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/shipyard"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// attempt is the player's work on one challenge.
type attempt struct {
	*challenge.Challenge
	entry challenge.Entry
	// draft keeps the hull and crew between visits; the editor keeps the doctrine.
	draft  *shipyard.Draft
	form   forms.Form
	hinted bool

	// settled is the entry that the fields below were made from.
	settled challenge.Entry
	// match is the entry's first battle; with a fault, it is the last that was allowed.
	match scenario.Match
	fault error
	// sketch is the entry's hull, valid or not.
	sketch *ship.Hull
	survey *odds.Survey
	noted  bool
	// watched counts the battles watched, so that each time shows the next.
	watched int
}

func newAttempt(app *game.App, c *challenge.Challenge) *attempt {
	a := &attempt{Challenge: c, entry: c.Default(), form: forms.Form{Only: c.Orders}}
	a.draft = shipyard.OpenDraft(app, c.Folder()+"/hull.json", c.Default().Design)
	a.match, _ = c.Match(c.Default()) // the default keeps to its own terms
	a.readDoctrine(app)
	a.settle()
	return a
}

// readDoctrine takes over what the editor has kept, unless that is what it has already.
func (a *attempt) readDoctrine(app *game.App) {
	if a.Schema == nil {
		return
	}
	written, known := doctrines.Written(app, a.Challenge), a.entry.Doctrine
	if written == nil || known == nil || written.Text.Content != known.Text.Content {
		a.entry.Doctrine = written
	}
}

// settle follows a change of the entry, which voids any verdict.
func (a *attempt) settle() {
	a.draft.Keep()
	a.entry.Design = a.draft.Design
	if a.sketch != nil && a.entry == a.settled {
		return
	}
	a.survey.Stop()
	a.settled, a.survey, a.noted = a.entry, nil, false
	m, err := a.Match(a.entry)
	a.fault = err
	if err == nil {
		a.match = m
	}
	if a.Schema != nil && a.entry.Doctrine == nil {
		a.fault = lang.P("academy.doctrine.faulty")
	}
	a.sketch = a.match.Hull(team.Left)
	if len(a.entry.Design.Cells()) > 0 {
		a.sketch = a.entry.Design.Sketch()
	}
}
