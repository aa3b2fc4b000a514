package lobby

import (
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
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
	guest.await("Waiting for the host")
	if name := setup.LoadChoices(guest.App).Me.Name; name != "Kim" {
		t.Errorf("the player is now called %q", name)
	}
}

func TestEscapeLeadsBackEvenFromTheAddress(t *testing.T) {
	guest := arrive(t, lang.English, Guest{})
	guest.Type("localhost")
	if guest.Press("F1", ui.KeyEscape); !guest.Sees("localhost") {
		t.Fatalf("closing the help led to %q", guest.Texts())
	}
	guest.Click("localhost")
	if guest.Press(ui.KeyEscape); guest.Sees("localhost") {
		t.Errorf("the screen still reads %q", guest.Texts())
	}
}
