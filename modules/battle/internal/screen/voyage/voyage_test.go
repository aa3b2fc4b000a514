package voyage

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
)

var languages = []lang.Code{lang.English, lang.German}

func TestAWholeVoyageFitsTheSmallestWindow(t *testing.T) {
	for seed, language := range languages {
		d, s := open(t, language, uint64(seed))
		for s.v.Stage != campaign.Ended {
			d.CheckLayout(fmt.Sprint(language, " ", s.v.Stage, " ", s.v.Last().Source))
			if fight := s.book.Voyage.Fight; fight != nil && (seed == 1 || s.v.Sector == 0) {
				fight.Danger /= 3 // the one is won, and the other may go either way
			}
			plan(s)
			settle(d)
		}
		d.CheckLayout("ending")
		s.records.show(0)
		settle(d)
		d.CheckLayout("records")
	}
}

func TestEveryEventFitsItsCardWithoutScrolling(t *testing.T) {
	for _, language := range languages {
		d, s := open(t, language, 1)
		v := s.book.Voyage
		v.Lead = 0
		for _, event := range content.Builtin().Events {
			v.Stage, v.Meeting = campaign.Choosing, &campaign.Meeting{Event: event.ID, Bot: v.Crew[0].Name}
			s.refresh()
			settle(d)
			d.CheckLayout(event.ID)
			if room := float64(d.Screen.Height - ui.BarHeight - stripHeight - 2*ui.Gap); s.card.height > room {
				t.Errorf("%s in %s takes %.0f of %.0f", event.ID, language, s.card.height, room)
			}
		}
	}
}

func TestABattleIsSavedEachPhaseAndTakenUpWhereItStood(t *testing.T) {
	d, s := open(t, lang.English, 1)
	d.Click("Continue")
	settle(d)
	d.Click(lang.N(s.v.FightAt(s.v.Here().Next[0]).Reward))
	settle(d)
	d.Click("Take command")
	for i := 0; s.book.Battle.Len() < 3 && i < 100; i++ {
		d.Type(".")
		d.App.Frame(d.Screen, ui.Input{}, time.Second)
	}
	saved, err := logbook.Open(d.App.Store)
	if err != nil || saved.Battle == nil || saved.Battle.Len() != s.book.Battle.Len() || saved.Battle.Len() < 3 {
		t.Fatalf("%v; the save has %+v", err, saved.Battle)
	}
	d.App.Home()
	d.Open(New(d.App, Terms{}))
	d.Click("Go on")
	settle(d)
	d.Click("Leave it to the crew")
	settle(d)
	d.Click("Watch")
	if _, watching := d.App.Scene().(*play.Screen); !watching {
		t.Errorf("the scene is %T", d.App.Scene())
	}
}

func TestSettingOutAnewAsksFirst(t *testing.T) {
	for _, language := range languages {
		d, s := open(t, language, 1)
		d.Click(d.T("ui.back"))
		d.CheckLayout("start")
		d.Click(d.T("voyage.set-out"))
		d.CheckLayout("question")
		d.Click(d.T("ui.cancel"))
		if s.book.Voyage.Seed != 1 {
			t.Fatal("the voyage was replaced without leave")
		}
		d.Click(d.T("voyage.seed.random"))
		d.Type("42")
		d.Click(d.T("voyage.set-out"))
		d.Click(d.T("voyage.replace.yes"))
		if saved, _ := logbook.Open(d.App.Store); saved.Voyage.Seed != 42 {
			t.Errorf("the store has seed %d", saved.Voyage.Seed)
		}
	}
}

func TestTheSaveBeforeADamagedOneIsOffered(t *testing.T) {
	d, s := open(t, lang.English, 1)
	d.Click("Continue")
	d.App.Home()
	if err := os.WriteFile(s.book.Slot().Path(), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Open(New(d.App, Terms{}))
	if !d.Sees("voyage.json") {
		t.Errorf("the damage is not reported: %q", d.Texts())
	}
	d.Click("Go on from there")
	settle(d)
	if !d.Sees("Sector 1 of 3") {
		t.Errorf("the screen shows %q", d.Texts())
	}
}

func TestARefitChangesTheShipOnlyOnceItIsAccepted(t *testing.T) {
	for _, language := range languages {
		d, s := open(t, language, 1)
		goTo(d, s, campaign.DockStop)
		for _, answer := range []string{"refit.discard", "refit.accept"} {
			d.Click(d.T("voyage.dock.refit"))
			d.CheckLayout("refit")
			d.Click("Cogito")
			d.Press(ui.KeyEnd)
			d.Type(" II")
			d.Click(d.T("ui.back"))
			if s.v.Ship.Name != "Cogito" {
				t.Fatalf("it is called %s before %s", s.v.Ship.Name, answer)
			}
			d.Click(d.T(answer))
		}
		if saved, _ := logbook.Open(d.App.Store); saved.Voyage.Ship.Name != "Cogito II" {
			t.Errorf("the store has %s", saved.Voyage.Ship.Name)
		}
	}
}

func TestADoubleClickBuysOneThing(t *testing.T) {
	d, s := open(t, lang.English, 1)
	s.book.Voyage.Salvage = 1000
	goTo(d, s, campaign.DockStop)
	at := d.Find(s.v.Dock.Recruits[0].Name)
	d.ClickAt(at)
	d.ClickAt(at)
	if len(s.v.Crew) != 7 {
		t.Errorf("the crew is now %d", len(s.v.Crew))
	}
}

func TestANewcomerSetsOutOnEasyAndOthersWhereTheyHaveScored(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := New(d.App, Terms{}).(*start)
	s.honours.Best[content.Normal] = 1
	if content.Level(s.level) != content.Easy || s.honours.Hardest() != content.Normal {
		t.Errorf("a newcomer gets level %d, and one who has scored on Normal %v", s.level, s.honours.Hardest())
	}
}
