package lobby

import (
	"testing"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
)

func TestAWindowThatHasLostItsSeatWaitsForNobody(t *testing.T) {
	host, address := openLobby(t, lang.English, func(window) {})
	guest := arrive(t, lang.German, Guest{Address: address, Name: "Kim"})
	host.await("Kim")
	host.startRace(guest)
	host.faceAndDeal(guest)

	second := game.NewApp(guest.App.Store, game.Overrides{Language: lang.English})
	second.Push(Join(second, Guest{Address: address, Name: "Kim"}))
	window{gametest.Drive(t, second), t}.await("Hand in")
	guest.await(guest.T("factory.severed"))
	guest.CheckLayout("severed")
	if guest.Sees("Warten auf") || guest.Sees(guest.T("factory.status.thinking")) {
		t.Errorf("the screen reads %q", guest.Texts())
	}
}
