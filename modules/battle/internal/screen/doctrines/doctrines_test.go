package doctrines

import (
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func open(t *testing.T, language lang.Code) (*gametest.Driver, *screen) {
	d := gametest.New(t, language)
	s := New(d.App, scenario.New(ship.Class("skiff"), ship.Class("skiff"), 1)).(*screen)
	s.match.Seed, s.trial.runs = 1, 20
	d.Open(s)
	return d, s
}

// write replaces the rules, and waits until the battle follows them.
func write(t *testing.T, d *gametest.Driver, s *screen, rules string) {
	t.Helper()
	s.bench.Replace(rules)
	for range 20_000 {
		if s.play.Timeline.Match.Doctrine(team.Left).Text.Content == rules {
			return
		}
		d.Wait(gametest.FrameLength)
		time.Sleep(time.Millisecond) // the editor reviews in the background
	}
	t.Fatal("the battle does not follow the new rules")
}

const scientistsFlee = `[
{"conditions": {"all": [{"fact": "role", "operator": "equal", "value": "science"}]}, "event": {"type": "flee"}},
{"conditions": {"all": [{"fact": "enemyJump", "operator": "equal", "value": 1}]}, "event": {"type": "hold-missiles"}}
]`

func TestAnEditShowsAtTheSameMomentForTheChosenBot(t *testing.T) {
	d, s := open(t, lang.English)
	d.Wait(5 * time.Second)
	s.play.Clock.Paused = true
	position := s.play.Position()
	write(t, d, s, scientistsFlee)
	if s.play.Position() != position || len(s.bench.Debug.Acted) != 0 {
		t.Errorf("at %v instead of %v, the pilot acts on %v", s.play.Position(), position, s.bench.Debug.Acted)
	}
	if d.Click("· Science"); !d.Sees("One rule fired") || len(s.bench.Debug.Acted) != 1 {
		t.Errorf("the screen shows %q", d.Texts())
	}
}

func TestABreakpointPausesAndChoosesTheBot(t *testing.T) {
	d, s := open(t, lang.English)
	write(t, d, s, scientistsFlee)
	const gutter = 545
	d.Click(d.T("editor.view.text"))
	d.ClickAt(pixel.V(gutter, d.Find(`"role"`).Y))
	d.Wait(3 * time.Second)
	if role := s.play.Moment().After.Bots[s.insight.bot].Role; !s.play.Clock.Paused || role != ship.Science {
		t.Errorf("paused is %v, with a %s bot", s.play.Clock.Paused, role)
	}
}

func TestAFailingDoctrineIsShown(t *testing.T) {
	d, s := open(t, lang.English)
	write(t, d, s, `{"options": {"replaceFactsInEventParams": true}, "rules": [
		{"conditions": {"all": []}, "event": {"type": "fire-at", "params": {"guns": {"fact": "range"}}}}]}`)
	if d.WaitFor("The doctrine failed in this battle"); len(s.bench.Debug.Notes) == 0 {
		t.Error("the coach knows nothing of it")
	}
}

func TestATrialCoachesUntilTheRulesChange(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d, s := open(t, language)
		s.play.Clock.Paused = true
		d.CheckLayout("at the start")
		write(t, d, s, scientistsFlee)
		d.Click(d.T("warroom.trial"))
		s.trial.survey.Wait()
		d.Wait(2 * gametest.FrameLength)
		if notes := s.bench.Debug.Notes; len(notes) != 1 || notes[0].Line != 3 || !d.Sees("±") {
			t.Errorf("the coach says %v", notes)
		}
		d.CheckLayout("after a trial")

		write(t, d, s, "[]")
		if s.trial.survey != nil || s.trial.earlier.Runs != 20 {
			t.Error("the old result still stands, or is lost")
		}
		d.CheckLayout("after an edit")
	}
}
