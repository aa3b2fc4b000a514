package lobby

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

// draftPause keeps quick hands well below the server's limit on messages.
const draftPause = 150 * time.Millisecond

// lingering is how long a guest keeps the result before following the host to the next lobby.
const lingering = 8 * time.Second

// table is a race on a server, as the race screen wants it.
type table struct {
	*party
	race  string
	shown play.State
	// drafts holds the programs in the making that the server has yet to hear of.
	drafts    map[int]protocol.Request
	draftedAt time.Time
	// watch is nil until the recording has come.
	watch    []game.Action
	recorded bool
	// resultAt is when the screen came to the result, in the UI's time, or 0.
	resultAt float64
	// following is set once the party goes on to the next race's lobby, and needs its connections.
	following bool
	// absentees lets the host choose among several abandoned seats.
	absentees ui.Menu
}

// newTable takes over a party whose race has started.
func newTable(p *party) *table {
	t, terms := &table{party: p, race: p.state.Welcome.Race, drafts: map[int]protocol.Request{}}, p.state.Welcome.Terms
	t.shown = play.State{Public: *p.state.View, Rounds: p.state.Rounds, Live: true, NoScout: !terms.Scout}
	t.shown.TakeBack = t.takeBack
	switch {
	case !terms.Weisenheimer || len(p.seats) == 0:
	case p.hosting():
		t.shown.Advisor = p.host.study
	default:
		t.shown.Advisor = autobot.StartStudy(p.state.Setup.Course)
	}
	if p.hosting() {
		t.shown.End = func() { p.command(protocol.Request{Type: protocol.End}) }
		t.shown.Pause = func(paused bool) { p.direct(func(r *room.Room) error { r.Pause(paused); return nil }) }
	}
	return t
}

func (t *table) Setup() factory.Setup { return t.state.Setup }

func (t *table) State(shown int) play.State {
	t.poll()
	next := t.stayWithThisRace()
	if t.state.Welcome.Race != t.race || next != nil && t.state.Result == nil {
		t.follow() // its end was missed
		return t.shown
	}
	t.takeViews()
	t.sendDrafts()
	t.keepResult()
	t.noteAbsences()
	t.shown.Timed, t.shown.TimeLeft = !t.state.Deadline.IsZero() && t.state.Online, time.Until(t.state.Deadline)
	t.shown.Watching, t.shown.Paused = max(time.Until(t.state.Watching), 0), t.state.Paused
	t.shown.Notice, t.shown.Cup = t.trouble(), t.standings()
	if t.state.Err != nil {
		t.shown.Seats, t.shown.Severed, t.shown.Paused = nil, true, false // nobody is left to take an answer
	}
	if t.state.Result != nil {
		t.offerSequels(next, shown >= t.shown.Public.Played)
	}
	return t.shown
}

// stayWithThisRace keeps this race's state after the host has opened the next, whose state it then returns.
func (t *table) stayWithThisRace() (next *client.State) {
	if t.state.Welcome.Race == t.race || t.state.Earlier == nil {
		return nil
	}
	next = new(t.state)
	t.state = *next.Earlier
	t.state.Err, t.state.Online = next.Err, next.Online
	return next
}

// offerSequels says how the evening can go on, and follows the host once that is settled.
func (t *table) offerSequels(next *client.State, watched bool) {
	now := t.app.UI().Now
	if watched && t.resultAt == 0 {
		t.resultAt = now
	}
	t.shown.Again, t.shown.Outlook = nil, lang.Phrase{}
	offer := func(key string, do func()) { t.shown.Again = append(t.shown.Again, game.Action{Key: key, Do: do}) }
	switch {
	case t.state.Welcome.Terms.StartsAt > 0:
		offer("factory.race-again", func() { t.app.Pop(); t.rejoin() })
	case t.state.Err != nil:
	case next != nil && (t.hosting() || next.Roster.Started || watched && now-t.resultAt > lingering.Seconds()):
		t.follow()
	case next != nil:
		offer("net.next-race", func() {
			if len(t.seats) > 0 && next.Roster.Rematch {
				t.command(protocol.Request{Type: protocol.Ready, Ready: true})
			}
			t.follow()
		})
	case t.hosting():
		for _, choice := range sequels(t.shown.Cup) {
			offer(choice.key, func() { t.goOn(choice) })
		}
	default:
		t.shown.Outlook = lang.P("net.stay")
	}
	t.shown.Again = append(t.shown.Again, t.watch...)
}

func (t *table) follow() {
	t.following = true
	t.app.Replace(newLobby(t.party))
}

func (t *table) takeBack(seat int) error {
	if c := t.connectionOf(seat); c == nil || !c.TakeBack() {
		return lang.P("net.offline")
	}
	return nil
}

// takeViews shows the newest views, once all connections have reached the same step.
func (t *table) takeViews() {
	var seats []factory.View
	for _, c := range t.seats {
		state := t.state
		if c != t.lead {
			state = c.State()
		}
		if state.View == nil || state.Welcome.Race != t.race || state.View.Step != t.state.View.Step {
			return
		}
		seats = append(seats, *state.View)
	}
	slices.SortFunc(seats, func(a, b factory.View) int { return a.Seat - b.Seat })
	t.shown.Public, t.shown.Rounds, t.shown.Seats = *t.state.View, t.state.Rounds, seats
}

func (t *table) connectionOf(seat int) *client.Client {
	for _, c := range t.seats {
		if view := c.State().View; view != nil && view.Seat == seat {
			return c
		}
	}
	return nil
}

func (t *table) Answer(seat int, answer factory.Answer) error {
	c := t.connectionOf(seat)
	if c == nil {
		return lang.P("net.offline")
	}
	if err := c.Answer(answer); err != nil {
		return err
	}
	delete(t.drafts, seat)
	for i := range t.shown.Seats {
		if t.shown.Seats[i].Seat == seat {
			t.shown.Seats[i].Answer = &answer
		}
	}
	return nil
}

// Draft tells the server which cards count if time runs out.
func (t *table) Draft(seat int, program factory.Program, down, advised bool) {
	if timed(t.state.Welcome.Terms) {
		t.drafts[seat] = protocol.Request{
			Type: protocol.Draft, Step: t.shown.Public.Step, Registers: &program, Down: down, Advised: advised,
		}
	}
}

func (t *table) sendDrafts() {
	if time.Since(t.draftedAt) < draftPause {
		return
	}
	for seat, draft := range t.drafts {
		if c := t.connectionOf(seat); c == nil || draft.Step != t.state.View.Step || c.Send(draft) {
			delete(t.drafts, seat)
			t.draftedAt = time.Now()
		}
	}
}

// keepResult puts the recording among the recent games.
func (t *table) keepResult() {
	if t.state.Result == nil || t.recorded {
		return
	}
	t.recorded = true
	recording, err := t.state.Recording()
	if t.app.Report(err) || recording.Len() == 0 {
		return
	}
	t.app.Remember(recording)
	watch := func() {
		if scene, err := local.Open(t.app, recording); !t.app.Report(err) {
			t.app.Push(scene)
		}
	}
	t.watch = []game.Action{{Key: "factory.watch-again", Do: watch}}
	t.shown.Actions = t.watch
}

func (t *table) DrawChat(u *ui.UI, r art.Rect) { t.chat.draw(u, r, t.say) }

func (t *table) Unread() int { return t.chat.unread }

// Leave ends a hosted race as it stands. In mid-race, a guest's seat waits for them.
func (t *table) Leave() {
	if !t.hosting() {
		t.shown.Advisor.Stop()
	}
	if t.following {
		return
	}
	t.endRace()
	t.poll()
	t.stayWithThisRace()
	t.keepResult()
	if t.state.Result != nil {
		t.sayGoodbye()
	}
	t.close()
}
