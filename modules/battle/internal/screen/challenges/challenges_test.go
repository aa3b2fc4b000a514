package challenges

import (
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
	"github.com/allhands/allhands/ship"
)

func open(d *gametest.Driver) *screen {
	s := New(d.App).(*screen)
	d.Open(s)
	return s
}

func TestPassingAChallengeIsRemembered(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := open(d)
	d.Click(d.T("order.open"))
	d.Click("Shields")
	d.Click("Judge my entry")
	s.attempt().survey.Wait()
	d.WaitFor("1 of 8 passed")
	d.CheckLayout("passed")
	d.Press(ui.KeyEscape)
	if again := open(d); again.chosen != 1 || !d.Sees("1 of 8 passed") {
		t.Errorf("the screen shows %q", d.Texts())
	}
}

func TestAChangedEntryLosesItsVerdictAndIsKept(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := open(d)
	d.Click("The right crew")
	d.Click("Judge my entry")
	d.Click("One fewer: Command")
	if s.attempt().survey != nil {
		t.Error("the verdict is of another crew")
	}
	d.Press(ui.KeyEscape)
	s = open(d)
	if d.Click("The right crew"); s.attempt().match.Hull(0).Design.Crew != [ship.Roles]int{1, 2, 2, 2} {
		t.Errorf("the crew is %v", s.attempt().entry.Design.Crew)
	}
}

func TestWorkshopsKeepToTheTerms(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := open(d)
	d.Click("One Engine")
	s.attempt().draft.Design = ship.Class("scout").Design
	d.Click("Build the hull")
	d.WaitFor("exactly one Engine")
	d.Click("Start over")
	d.WaitFor("Ready for battle")
	d.Press(ui.KeyEscape)
	if s.attempt().fault != nil {
		t.Errorf("back from the shipyard: %v", s.attempt().fault)
	}

	d.Click("Clip their wings")
	d.Click("Write the doctrine")
	d.Click("Text")
	d.Click("Aim at the helm")
	d.Shortcut("A")
	d.Send(ui.Input{Text: `{"conditions": {"all": []}, "event": {"type": "flee"}}`})
	d.Click("Back")
	d.WaitFor("Your doctrine has errors")
}

func TestLayout(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language)
		s := open(d)
		for s.chosen = range challenge.All() {
			d.Wait(gametest.FrameLength)
			d.Click(d.T("academy.hint"))
			d.CheckLayout(s.attempt().ID)
		}
		d.Click(d.T("academy.doctrine"))
		d.CheckLayout("its doctrine")
		d.Click(d.T("ui.back"))
		s.chosen = 4
		d.Wait(gametest.FrameLength)
		d.Click(d.T("academy.shipyard"))
		d.CheckLayout("its shipyard")
	}
}
