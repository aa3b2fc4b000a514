package lobby

import (
	"slices"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

var phones = []game.Screen{{Width: 360, Height: 640, Density: 1}, {Width: 640, Height: 340, Density: 1}}

// openLink opens an invitation as a page does, with a store that may be an earlier page's.
func openLink(t *testing.T, home store.Store, screen game.Screen, language lang.Code, link string) window {
	app := game.NewApp(home, game.Overrides{Language: language})
	app.Push(setup.New(app, cli.SeedFlag{}, nil)) // in place of the menu
	app.Push(Join(app, Guest{Address: link}))
	w := window{gametest.Drive(t, app), t}
	w.Screen = screen
	w.Wait(0)
	return w
}

func (w window) has(key string) bool { return slices.Contains(w.Texts(), w.T(key)) }

// playToTheEnd has everyone take the Weisenheimer's advice until all see a result.
func playToTheEnd(t *testing.T, windows ...window) {
	factorytest.Eventually(t, "the result", func() bool {
		done := true
		for _, w := range windows {
			w.Send(ui.Input{})
			switch {
			case w.has("factory.leave"):
				continue
			case w.has("factory.advice.take"):
				w.Click(w.T("factory.advice.take"))
			case w.has("factory.hand-in"):
				w.Click(w.T("factory.advice"))
			case w.has("factory.unlock"):
				for _, priority := range w.hand() {
					w.Click(priority)
				}
			}
			if !w.has("factory.advice.take") {
				w.Press(ui.KeyEnter)
			}
			done = false
		}
		return done
	})
}

// sprint is a course that is won in a round or two.
func sprint(t *testing.T) room.Plan {
	track := factorytest.Strip(t, "#B_B_B#", 1, 2)
	for pos := range track.Board.All() {
		track.Board.SetSide(pos, board.North, board.Side{Wall: true})
		track.Board.SetSide(pos, board.South, board.Side{Wall: true})
	}
	return room.Plan{Course: track, Terms: freshMemory().Terms}
}

func (w window) arrange(plan room.Plan) {
	l := w.lobby()
	l.direct(func(r *room.Room) error { return r.Arrange(l.host.charted(plan)) })
}

func TestAnEveningOfTwoRacesInWhichAGuestDropsAndReturns(t *testing.T) {
	host, address := openLobby(t, lang.English, func(window) {})
	link, home := host.lobby().address.Link(), store.At(t.TempDir())
	host.arrange(sprint(t))
	kim := arrive(t, lang.German, Guest{Address: address, Name: "Kim"})
	zoe := openLink(t, home, phones[0], lang.English, link)
	zoe.Type("Zoë")
	zoe.Press(ui.KeyEnter)
	host.await("Zoë")
	host.await("Kim")
	host.startRace(kim, zoe)
	host.faceAndDeal(kim, zoe)

	hand := zoe.hand()
	zoe.App.Home()
	host.await(host.T("net.away", "name", "Zoë"))
	zoe = openLink(t, home, phones[1], lang.English, link)
	zoe.await("Hand in")
	zoe.Wait(time.Second)
	if !slices.Equal(zoe.hand(), hand) {
		t.Fatalf("had %v, has %v", hand, zoe.hand())
	}
	playToTheEnd(t, host, kim, zoe)
	kim.await(kim.T("net.stay"))

	host.await("Rematch")
	host.CheckLayout("the host's result")
	host.Click("Rematch")
	host.await(host.T("net.lobby.rematch"))
	for _, guest := range []window{kim, zoe} {
		factorytest.Eventually(t, "the way on", func() bool {
			guest.Send(ui.Input{})
			return guest.has("net.next-race") || guest.has("net.ready.say")
		})
		if guest.has("net.next-race") {
			guest.Click(guest.T("net.next-race"))
		} else {
			guest.Click(guest.T("net.ready.say"))
		}
	}
	host.faceAndDeal(kim, zoe)
	playToTheEnd(t, host, kim, zoe)
	for _, w := range []window{host, kim, zoe} {
		w.await(w.T("factory.watch-again"))
		w.Wait(0)
		if games := w.App.RecentGames(); len(games) != 2 {
			t.Errorf("recent games: %+v", games)
		}
	}
}

func TestAPhoneJoinsAndPlaysACup(t *testing.T) {
	for i, screen := range slices.Concat(phones, phones) {
		language := [...]lang.Code{lang.English, lang.German}[i/2]
		host, _ := openLobby(t, language, func(w window) { w.fill("net.password", "sesame") })
		phone := openLink(t, store.At(t.TempDir()), screen, language, host.lobby().address.Link())
		phone.CheckLayout("invited")
		phone.Type("Sixteen Letters.")
		phone.Click(phone.T("net.join"))
		phone.await(phone.T("net.refused.password"))
		phone.CheckLayout("password")
		phone.Type("sesame")
		phone.Press(ui.KeyEnter)
		phone.await(phone.T("net.ready.say"))

		host.Click(host.T("net.change"))
		host.Click(host.T("factory.course.title.pinball"))
		host.Click(host.T("factory.cup.three"))
		host.MoveTo(pixel.Vec{})
		host.CheckLayout("changing the plan")
		host.Click(host.T("net.apply"))
		phone.await(phone.T("factory.cup.race", "n", "1", "all", "3"))
		phone.Click(phone.T("net.rename"))
		phone.CheckLayout("renaming")
		phone.Click(phone.T("factory.colour.7"))
		phone.Click(phone.T("factory.confirm"))
		for _, tab := range []string{"factory.course", "factory.chat", "factory.robots"} {
			phone.Click(phone.T(tab))
			phone.CheckLayout(tab)
		}
		host.startRace(phone)

		for race := 1; race <= cup.Races; race++ {
			host.faceAndDeal(phone)
			phone.CheckLayout("programming")
			phone.handIn()
			phone.await(phone.T("factory.take-back"))
			phone.CheckLayout("handed in")
			host.Press(ui.KeyEscape)
			host.Click(host.T("factory.end"))
			host.Press(ui.KeyEnter)
			phone.await(phone.T("factory.cup.this-race"))
			phone.CheckLayout("standings")
			host.await(host.T("factory.cup.points"))
			if race == cup.Races || i > 0 {
				break
			}
			host.await(host.T("factory.cup.next"))
			host.Click(host.T("factory.cup.next"))
			host.await(host.T("net.lobby.rematch"))
			host.CheckLayout("between races")
			phone.await(phone.T("net.ready.say"))
			phone.CheckLayout("between races")
			phone.Click(phone.T("net.ready.say"))
		}
		if i == 0 {
			phone.Find(phone.T("factory.cup.won", "name", "Ada"))
			phone.Find("21")
		}
		if colour := setup.LoadChoices(phone.App).Me.Colour; colour != 7 {
			t.Errorf("the guest's colour is %d", colour)
		}
	}
}

func TestAProgramIsTakenBackAndTheHostPauses(t *testing.T) {
	host, address := openLobby(t, lang.English, func(window) {})
	guest := arrive(t, lang.English, Guest{Address: address, Name: "Kim"})
	host.await("Kim")
	host.Click("Go")
	host.Click("Start anyway")
	host.faceAndDeal(guest)
	guest.handIn()
	guest.await("Take back")
	guest.Click("Take back")
	guest.await(guest.T("factory.hand.done"))

	host.Press(ui.KeyEscape)
	host.Click("Pause for everyone")
	guest.await("The host has stopped the clock.")
	guest.CheckLayout("paused")
	host.await("Go on")
	host.Click("Go on")
	guest.await("3:")
	guest.Click("Hand in")
	host.handIn()
	guest.await("Skip")

	host.App.AskToQuit()
	host.await("it ends for everyone")
	if host.App.Quitting() {
		t.Error("closing the host's window ends the race unasked")
	}
}

func TestTheInvitationIsALinkThatJoins(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		host, _ := openLobby(t, language, func(w window) { w.fill("net.password", "sesame") })
		if host.Sees("127.0.0.1") {
			t.Errorf("the lobby reads %q", host.Texts())
		}
		// As if the door were open, which would listen beyond this computer.
		h := host.lobby().host
		h.door.open, h.invitations = true, h.server.Invitations("192.168.178.120", 8077)
		host.await(host.T("net.qr"))
		host.CheckLayout("invitation")
		host.Click(host.T("net.copy"))
		if link, err := protocol.ParseAddress(host.App.UI().Clipboard.Paste()); err != nil || link != h.invitations[0] {
			t.Errorf("copied %+v: %v", link, err)
		}
	}
}
