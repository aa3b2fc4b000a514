package shipyard

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship"
)

// Refit is the terms on which a ship that exists is rebuilt: from parts in stock, at a price, and with the crew it has.
type Refit struct {
	Design ship.Design
	// Match is a battle to try designs in. Its first ship is the one being rebuilt.
	Match scenario.Match
	// Funds is what there is to spend.
	Funds int
	// Stock returns how many modules of a kind there are to use.
	Stock func(ship.Kind) int
	// Quote returns what a design costs, and all that stands against it.
	Quote func(*ship.Design) (int, ship.Problems)
	// Accept rebuilds the ship.
	Accept func(*ship.Design) error
}

// refitting is a refit under way.
type refitting struct {
	Refit
	price   int
	leaving game.Question
}

// ForRefit returns the shipyard for a refit. Nothing is changed or kept until the player accepts it.
func ForRefit(app *game.App, terms Refit) game.Scene {
	terms.Design = centred(terms.Design)
	s := bareScreen(app, &Draft{Design: terms.Design}, history{now: terms.Design})
	s.refit, s.match, s.tool = &refitting{Refit: terms}, terms.Match, ship.Empty
	s.match.Seed = forms.TrialSeed
	for kind := ship.Kinds - 1; kind > ship.Empty; kind-- {
		if !s.outOfStock(kind) {
			s.tool = kind
		}
	}
	s.rebuild()
	return s
}

func (s *screen) outOfStock(kind ship.Kind) bool {
	return s.refit != nil && kind != ship.Empty && s.draft.Design.Count(kind) >= s.refit.Stock(kind)
}

// drawBill takes the place of the crew's list, and cuts the button that accepts off the bottom of r.
func (s *screen) drawBill(u *ui.UI, r *art.Rect) {
	price := s.refit.price
	for _, line := range []struct {
		key    string
		amount int
	}{{"refit.funds", s.refit.Funds}, {"refit.price", price}, {"refit.left", s.refit.Funds - price}} {
		row := r.CutTop(24)
		u.Label(row, u.T(line.key), art.Body)
		u.Label(row, lang.N(line.amount), art.Strong.In(art.Amber).Righted())
	}
	u.Flow(r, u.T("refit.terms"), art.Small, ui.Gap)
	accept := ui.Button{Label: u.T("refit.accept"), Icon: ui.IconCheck, Primary: true}
	accept.Disabled = len(s.problems) > 0 || s.draft.Design == s.refit.Design
	if u.Button(r.CutBottom(ui.ControlHeight+4), accept) {
		s.acceptRefit()
	}
}

func (s *screen) acceptRefit() {
	if !s.app.Report(s.refit.Accept(&s.draft.Design)) {
		s.app.Pop()
	}
}

// tendRefit asks before the player leaves changes behind.
func (s *screen) tendRefit(u *ui.UI, back bool) {
	switch {
	case s.refit.leaving.Open():
		s.refit.leaving.Draw(u)
	case !back && !u.Pressed(ui.KeyEscape):
	case s.draft.Design == s.refit.Design:
		s.app.Pop()
	default:
		answers := []game.Action{{Key: "refit.accept", Do: s.acceptRefit}, {Key: "refit.discard", Do: s.app.Pop}}
		if len(s.problems) > 0 {
			answers = answers[1:]
		}
		s.refit.leaving.Ask("refit.title", lang.P("refit.leave"), answers...)
	}
}
