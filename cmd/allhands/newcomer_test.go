package main

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/ship"
)

func TestEnterAloneLeadsIntoEachGame(t *testing.T) {
	for _, way := range []struct {
		clicks []string
		enters int
		seen   string
	}{
		{nil, 2, "Round 1"},
		{[]string{"Ship battle", "Missions"}, 1, "Round 1"},
		{[]string{"Voyage"}, 1, "Sector 1"},
		{[]string{"Factory race"}, 1, "Round 1"},
	} {
		d := startGame(t, store.At(t.TempDir()), "en")
		d.Wait(time.Second)
		for _, text := range way.clicks {
			d.Click(text)
		}
		for range way.enters {
			d.Press(ui.KeyEnter)
		}
		if d.Wait(time.Second); !d.Sees(way.seen) {
			t.Errorf("after %q and Enter, the screen reads %q", way.clicks, d.Texts())
		}
	}
}

func TestABotHasAPriceOnlyWhereItIsPaid(t *testing.T) {
	d := startGame(t, store.At(t.TempDir()), "en")
	d.Click("Ship battle")
	d.Click("Shipyard")
	price := d.T("card.price", "price", lang.N(ship.Engineering.Price()))
	d.Find(price)
	d.Press(ui.KeyEscape)
	d.Click("Challenges")
	if d.Click("The right crew"); !d.Sees("Engineering") || d.Sees(price) {
		t.Errorf("the challenge reads %q", d.Texts())
	}
}

func TestGermanScreensShowNoEnglishFileNames(t *testing.T) {
	english := regexp.MustCompile(`\b(OOC|Drone|standard|classic|starter|explorer|brawler|sniper|veteran)\b`)
	for _, way := range [][]string{
		{"battle.title", "built-in.standard"},
		{"battle.title", "setup.launch"},
		{"battle.title", "missions.title", "setup.launch"},
		{"battle.title", "warroom.title", "built-in.veteran"},
		{"battle.title", "academy.title"},
		{"rover.title", "built-in.starter"},
	} {
		d := startGame(t, store.At(t.TempDir()), "de")
		d.Wait(time.Second)
		for _, key := range way {
			d.Click(d.T(key))
			if word := english.FindString(strings.Join(d.Texts(), " ")); word != "" {
				t.Errorf("%s shows %q", key, word)
			}
		}
	}
}
