package lobby

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// window is a player's game, with a store of its own.
type window struct {
	*gametest.Driver
	t *testing.T
}

func (w window) await(text string) {
	w.t.Helper()
	failed := w.t.Failed()
	defer func() {
		if w.t.Failed() && !failed {
			w.t.Logf("the screen reads %q", w.Texts())
		}
	}()
	factorytest.Eventually(w.t, text, func() bool { w.Send(ui.Input{}); return w.Sees(text) })
}

// fill types into the field behind a label.
func (w window) fill(label, text string) {
	w.ClickAt(w.Find(w.T(label)).Add(pixel.V(labelWidth+60, 0)))
	w.Shortcut("A")
	w.Type(text)
}

// openLobby hosts on a free port of this computer, after the choices that choose makes.
func openLobby(t *testing.T, language lang.Code, choose func(window)) (host window, address string) {
	host = window{gametest.New(t, language), t}
	remember(host.App, func(m *memory) { m.Port = 0 })
	host.Open(Start(host.App))
	host.fill("factory.name", "Ada")
	choose(host)
	host.CheckLayout("start")
	host.Click(host.T("net.open-lobby"))
	host.CheckLayout("who may connect")
	host.Click(host.T("net.door.closed"))
	host.await(host.T("net.invite"))
	host.MoveTo(pixel.Vec{})
	return host, host.lobby().address.String()
}

func (w window) lobby() *lobby { return w.App.Scene().(*lobby) }

// startRace has the guests say that they are ready, and the host start.
func (w window) startRace(guests ...window) {
	w.t.Helper()
	for _, guest := range guests {
		guest.await(guest.T("net.ready.say"))
		guest.Click(guest.T("net.ready.say"))
		guest.await(guest.T("net.ready.said"))
	}
	factorytest.Eventually(w.t, "all to be ready", func() bool {
		w.Send(ui.Input{})
		return !slices.ContainsFunc(w.lobby().state.Roster.Seats, func(seat protocol.Seat) bool { return !seat.Ready })
	})
	w.Click(w.T("factory.go"))
}

func arrive(t *testing.T, language lang.Code, guest Guest) window {
	w := window{gametest.New(t, language), t}
	w.Open(Join(w.App, guest))
	return w
}

func (w window) faceAndDeal(others ...window) {
	for _, each := range append(others, w) {
		each.await(each.T("factory.round", "n", "1"))
		each.Press(ui.KeyEnter)
	}
	for _, each := range append(others, w) {
		each.await(each.T("factory.hand-in"))
		each.Wait(time.Second)
	}
}

// hand is the priorities on the screen, in the order drawn.
func (w window) hand() []string {
	return slices.DeleteFunc(w.Texts(), func(text string) bool {
		return len(text) < 2 || strings.Trim(text, "0123456789") != ""
	})
}

func (w window) handIn() {
	for _, priority := range w.hand()[:5] {
		w.Click(priority)
	}
	w.Click(w.T("factory.hand-in"))
}

func (w window) checkHelp() {
	w.Press("F1")
	w.CheckLayout("help")
	w.Press("F1")
}

func TestFriendsMeetRaceAndKeepTheRecording(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		host, address := openLobby(t, language, func(w window) { w.checkHelp(); w.fill("net.password", "sesame") })
		guest := arrive(t, language, Guest{})
		guest.checkHelp()
		guest.fill("net.address", " "+address)
		guest.fill("factory.name", "Kim")
		guest.Press(ui.KeyEnter)
		guest.await(guest.T("net.refused.password"))
		guest.CheckLayout("refused")
		guest.Type("sesame")
		guest.Press(ui.KeyEnter)
		guest.await(guest.T("net.ready.say"))
		guest.Click(guest.T("net.chat.hint"))
		guest.Type("{{.name}} is ready")
		guest.Press(ui.KeyEnter)
		host.await("{{.name}} is ready")
		host.Click(host.T("factory.add-bot"))
		host.Click(host.T("factory.level.hard"))
		host.await(host.T("net.lobby.seats", "n", "3", "all", "8"))
		host.CheckLayout("the host's lobby")
		guest.CheckLayout("a guest's lobby")
		guest.checkHelp()

		host.startRace(guest)
		host.faceAndDeal(guest)
		late := arrive(t, language, Guest{Address: address, Password: "sesame"})
		late.await(late.T("net.watch-instead"))
		late.CheckLayout("too late")
		late.Click(late.T("net.watch-instead"))
		late.MoveTo(pixel.Vec{}) // or a square's tooltip may hide a button
		host.handIn()
		late.await(late.T("factory.waiting", "names", "Kim"))
		guest.handIn()
		for _, w := range []window{host, guest, late} {
			w.await(w.T("factory.skip"))
			w.Click(w.T("factory.skip"))
		}
		guest.Click(guest.T("factory.chat"))
		guest.CheckLayout("chat in the race")

		host.App.Home()
		for _, w := range []window{guest, late} {
			w.await(w.T("factory.watch-again"))
		}
		for _, w := range []window{host, guest, late} {
			if games := w.App.RecentGames(); len(games) != 1 || !games[0].Header().Finished {
				t.Errorf("recent games: %+v", games)
			}
		}
		factorytest.Eventually(t, "the seat to be forgotten", func() bool {
			guest.Send(ui.Input{})
			return len(recall(guest.App).Tickets) == 0
		})
		if kept := recall(guest.App); !slices.Equal(kept.Servers, []string{address}) {
			t.Errorf("the guest remembers %+v", kept)
		}
	}
}

func TestAClosedGameGetsItsSeatAndHandBack(t *testing.T) {
	host, address := openLobby(t, lang.German, func(w window) { w.Click(w.T("factory.advice")) })
	host.await(host.T("net.lobby.here"))
	guest := arrive(t, lang.German, Guest{Address: address, Name: "Ada"})
	host.await("Ada 2")
	host.startRace(guest)
	host.faceAndDeal(guest)
	hand := guest.hand()
	guest.Click(guest.T("factory.advice"))
	if guest.Sees(guest.T("factory.advice.take")) {
		t.Error("the forbidden Weisenheimer spoke")
	}
	guest.App.Home()
	host.await(host.T("net.away", "name", "Ada 2"))
	host.CheckLayout("an abandoned seat")

	app := game.NewApp(guest.App.Store, game.Overrides{Language: lang.German})
	app.Push(Join(app, Guest{}))
	guest = window{gametest.Drive(t, app), t}
	guest.Send(ui.Input{})
	guest.CheckLayout("with a seat to go back to")
	guest.Click(guest.T("net.rejoin", "name", "Ada 2"))
	guest.await(guest.T("factory.hand-in"))
	guest.Wait(time.Second)
	if !slices.Equal(guest.hand(), hand) {
		t.Errorf("had %v, has %v", hand, guest.hand())
	}

	app.Home()
	host.await(host.T("net.hand-over"))
	host.Click(host.T("net.hand-over"))
	host.handIn()
	host.await(host.T("factory.skip"))
}

func TestLocalPlayersShareTheHostsScreen(t *testing.T) {
	host, address := openLobby(t, lang.English, func(w window) { w.Click("Only host") })
	guest := arrive(t, lang.English, Guest{Address: address, Name: "Intruder"})
	host.await("Intruder")
	host.Click(host.T("factory.remove-player"))
	guest.await("The host has removed you")
	for _, name := range []string{"Kim", "Zoë"} {
		host.Click("Add player")
		host.Type(name)
		host.CheckLayout("another player")
		host.Press(ui.KeyEnter)
		host.await(name)
	}
	host.Click("Go")
	for _, name := range []string{"Kim", "Zoë"} {
		host.await(name + ", which way")
		host.Press(ui.KeyEnter)
	}
	host.await("Kim, it is your turn")
	if hand := host.hand(); len(hand) > 0 {
		t.Errorf("the cover shows %v", hand)
	}
}

func TestAHostWithGuestsIsAskedBeforeClosingTheLobby(t *testing.T) {
	host, address := openLobby(t, lang.German, func(window) {})
	host.await(host.T("net.lobby.here"))
	guest := arrive(t, lang.English, Guest{Address: address, Name: "Kim"})
	host.await("Kim")
	guest.await("I am ready")
	host.Press(ui.KeyEscape)
	host.await(host.T("net.close.text"))
	host.CheckLayout("closing")
	host.Click(host.T("net.close.yes"))
	guest.await("The host has closed the game.")
	guest.await("Recent servers")
}

func TestAHostIsAskedBeforeLeavingTheRace(t *testing.T) {
	for _, way := range []string{"factory.leave", "pause.menu"} {
		host, address := openLobby(t, lang.German, func(window) {})
		guest := arrive(t, lang.English, Guest{Address: address, Name: "Kim"})
		host.await("Kim")
		host.startRace(guest)
		host.faceAndDeal(guest)
		racing := host.App.Scene()
		for _, answer := range []ui.Key{ui.KeyEscape, ui.KeyEnter} {
			host.Press(ui.KeyEscape)
			host.Click(host.T(way))
			host.await(host.T("factory.leave.sure")[:20])
			host.CheckLayout("leaving")
			if host.App.Scene() != racing {
				t.Fatalf("%s left without an answer", way)
			}
			host.Press(answer)
		}
		factorytest.Eventually(t, "the guest's race to end",
			func() bool { guest.Send(ui.Input{}); return !guest.Sees(guest.T("factory.hand-in")) })
	}
}

func TestTheHostChoosesAmongAbandonedSeats(t *testing.T) {
	host, address := openLobby(t, lang.German, func(window) {})
	var guests []window
	for _, name := range []string{"Kim", "Zoë"} {
		guests = append(guests, arrive(t, lang.English, Guest{Address: address, Name: name}))
		host.await(name)
	}
	host.startRace(guests...)
	host.faceAndDeal(guests...)
	for _, guest := range guests {
		guest.App.Home()
	}
	host.await(host.T("net.away", "name", "Kim, Zoë"))
	host.CheckLayout("two abandoned seats")
	host.Click(host.T("net.hand-over"))
	host.Click("Zoë")
	host.await(host.T("net.stand-in", "name", "Zoë"))
	host.Find(host.T("factory.status.stand-in"))
	host.Find(host.T("net.away", "name", "Kim"))
}

func TestAConfinedGameKeepsToItself(t *testing.T) {
	_, address := openLobby(t, lang.English, func(window) {})
	app := game.NewApp(store.At(t.TempDir()), game.Overrides{Language: lang.English, Confined: true})
	app.Push(Join(app, Guest{Address: address}))
	confined := window{gametest.Drive(t, app), t}
	confined.await("No game is running at " + address)

	taken, _ := protocol.ParseAddress(address)
	remember(app, func(m *memory) { m.Port = taken.Port })
	confined.Open(Start(app))
	confined.Click("Open the lobby")
	confined.Click("Friends on other devices")
	confined.await("Only this computer can connect")
}

func TestVersion1OfTheMemory(t *testing.T) {
	d := gametest.New(t, lang.English)
	const kept = `{"version": 1, "terms": {"time_limit": 45, "fill_late": true, "scout": false, "weisenheimer": true, "starts_at": 0},
		"open": false, "port": 9000, "servers": ["example.org:8077"],
		"tickets": [{"server": "example.org:8077", "race": "R", "name": "Ada 2", "asked": "Ada", "token": "T"}]}`
	if err := d.App.Store.Write(memoryName, []byte(kept)); err != nil {
		t.Fatal(err)
	}
	m := recall(d.App)
	if left, _ := m.ticketFor("example.org:8077", "Ada"); left.Token != "T" {
		t.Errorf("got %+v", m)
	}
	if _, found := m.ticketFor("example.net:8077", "Ada"); found {
		t.Error("the token would go to another server")
	}
	d.Open(Start(d.App))
	for _, text := range []string{"45 seconds", "Weisenheimer fills in", "9000"} {
		d.Find(text)
	}
}
