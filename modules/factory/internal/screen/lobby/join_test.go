package lobby

import (
	"fmt"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

func TestASeatInAPastRaceLeadsToTheLobbyUnderThePlayersOwnName(t *testing.T) {
	_, address := openLobby(t, lang.English, func(window) {})
	guest := window{gametest.New(t, lang.English), t}
	remember(guest.App, func(m *memory) {
		m.addTicket(ticket{Server: address, Race: "past", Name: "Kim 2", Asked: "Kim", Token: "a token of a past race"})
	})
	guest.Open(Join(guest.App, Guest{}))
	guest.Click("Back to your seat as Kim 2")
	guest.await("I am ready")
	if name := setup.LoadChoices(guest.App).Me.Name; name != "Kim" {
		t.Errorf("the player is now called %q", name)
	}
}

func TestEscapeLeadsBackEvenFromTheAddress(t *testing.T) {
	guest := arrive(t, lang.English, Guest{})
	guest.Type("localhost")
	guest.Press("F1", ui.KeyEscape)
	if !guest.Sees("localhost") {
		t.Fatalf("closing the help led to %q", guest.Texts())
	}
	guest.Click("localhost")
	guest.Press(ui.KeyEscape)
	if guest.Sees("localhost") {
		t.Errorf("the screen still reads %q", guest.Texts())
	}
}

func TestAnotherKeyAtAKnownAddressIsRefusedUntilTrusted(t *testing.T) {
	host, address := openLobby(t, lang.English, func(window) {})
	guest := window{gametest.New(t, lang.German), t}
	known := fmt.Sprintf(`{"version": 1, "hosts": {%q: %q}}`, address, trust.NewKey().Fingerprint())
	if err := guest.App.Store.Write("factory/known-hosts.json", []byte(known)); err != nil {
		t.Fatal(err)
	}
	guest.Open(Join(guest.App, Guest{Address: address, Name: "Kim"}))
	guest.await(guest.T("net.error.stranger", "address", address))
	guest.CheckLayout("a stranger")
	guest.Click(guest.T("net.trust"))
	host.await("Kim")
}
