package lobby

import (
	"errors"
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
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

// draftPause keeps quick hands well below the server's limit on messages.
const draftPause = 150 * time.Millisecond

// table is a race on a server, as the race screen wants it.
type table struct {
	*party
	shown play.State
	// drafts holds the programs in the making that the server has yet to hear of.
	drafts    map[int]protocol.Request
	draftedAt time.Time
	// ticket is the token under which a guest's seat is remembered, if it is.
	ticket   string
	recorded bool
	// absentees lets the host choose among several abandoned seats.
	absentees ui.Menu
}

// newTable takes over a party whose race has started.
func newTable(p *party) *table {
	t, terms := &table{party: p, drafts: map[int]protocol.Request{}}, p.state.Welcome.Terms
	t.shown = play.State{Public: *p.state.View, Rounds: p.state.Rounds, Live: true, NoScout: !terms.Scout}
	if terms.Weisenheimer && len(p.seats) > 0 {
		if p.study == nil {
			p.study = autobot.StartStudy(p.state.Setup.Course)
		}
		t.shown.Advisor = p.study
	}
	if p.hosting() {
		t.shown.End = func() { p.command(protocol.Request{Type: protocol.End}) }
	} else if seat := p.state.View.Seat; seat != factory.Nobody {
		welcome := p.state.Welcome
		t.ticket = welcome.Token
		remember(p.app, func(m *memory) {
			m.addTicket(ticket{p.address.String(), welcome.Race, p.state.Setup.Players[seat].Name, p.asked, welcome.Token})
		})
	}
	return t
}

func (t *table) Setup() factory.Setup { return t.state.Setup }

func (t *table) State(int) play.State {
	t.poll()
	t.takeViews()
	t.sendDrafts()
	t.keepResult()
	t.noteAbsences()
	t.shown.Timed, t.shown.TimeLeft = !t.state.Deadline.IsZero() && t.state.Online, time.Until(t.state.Deadline)
	t.shown.Notice = t.trouble()
	if t.state.Err != nil {
		t.shown.Seats, t.shown.Severed = nil, true // nobody is left to take an answer
	}
	return t.shown
}

// takeViews shows the newest views, once all connections have reached the same step.
func (t *table) takeViews() {
	var seats []factory.View
	for _, c := range t.seats {
		state := t.state
		if c != t.lead {
			state = c.State()
		}
		if state.View == nil || state.View.Step != t.state.View.Step {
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

// Draft tells the server which cards to keep, if its Weisenheimer fills late programs.
func (t *table) Draft(seat int, program factory.Program, down, advised bool) {
	if t.state.Welcome.Terms.FillLate {
		t.drafts[seat] = protocol.Request{Type: protocol.Draft, Step: t.shown.Public.Step, Registers: &program}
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

// keepResult puts the recording among the recent games, and forgets a seat that is of no more use.
func (t *table) keepResult() {
	refusal, refused := errors.AsType[*protocol.Refusal](t.state.Err)
	if t.ticket != "" && (t.state.Result != nil || refused && refusal.Code != protocol.CodeReplaced) {
		remember(t.app, func(m *memory) { m.dropTicket(t.ticket) })
		t.ticket = ""
	}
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
	t.shown.Again = []game.Action{{Key: "factory.watch-again", Do: watch}}
	t.shown.Actions = t.shown.Again
}

func (t *table) DrawChat(u *ui.UI, r art.Rect) { t.chat.draw(u, r, t.say) }

func (t *table) Unread() int { return t.chat.unread }

// Leave ends a hosted race as it stands. A guest's seat waits for them.
func (t *table) Leave() {
	t.endRace()
	t.poll()
	t.keepResult()
	t.close()
}
