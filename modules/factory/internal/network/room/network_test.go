package room

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// line is a connection. Like TCP it keeps its order, but it can take any time.
type line struct {
	up, down [][]byte
	// greeted is set once the room has had the first message, and closed once it has hung up.
	greeted, closed bool
}

func (l *line) Send(message []byte) {
	if !l.closed {
		l.down = append(l.down, message)
	}
}

func (l *line) Close() { l.closed = true }

// caller is a real client's session on a bad network.
type caller struct {
	hello   protocol.Hello
	session *client.Session
	// line is nil while it has no connection.
	line *line
}

// network is a room, its callers, and all that goes wrong between them. It has
// one clock and one source of chance, so a seed always gives the same race.
type network struct {
	dice    *rand.Rand
	now     time.Time
	config  Config
	chart   *autobot.Chart
	room    *Room
	disk    []byte
	callers []*caller
	// abandoned is the lines that only their callers know to be dead.
	abandoned []*line
	// faults counts each kind of fault by the stage that it struck in.
	faults map[[2]string]int
}

func (n *network) note(fault string, c *caller) {
	stage := "lobby"
	switch view := c.session.State().View; {
	case view == nil:
	case view.Over:
		stage = "end"
	case view.Asked() || view.Question != nil && fault != "drop":
		stage = string(view.Question.Kind)
	default:
		stage = "waiting"
	}
	n.faults[[2]string{fault, stage}]++
}

// misbehave lets one thing happen to one caller.
func (n *network) misbehave() error {
	n.now = n.now.Add(time.Duration(n.dice.IntN(100)) * time.Millisecond)
	c := n.callers[n.dice.IntN(len(n.callers))]
	if c.line == nil {
		c.line = &line{up: [][]byte{c.session.Hello()}}
		return nil
	}
	switch roll := n.dice.IntN(1000); {
	case roll < 15:
		n.note("drop", c)
		n.room.Leave(n.now, c.line)
		c.line = nil
	case roll < 30:
		n.note("half open", c)
		n.abandoned, c.line = append(n.abandoned, c.line), nil
	case roll < 45 && len(n.abandoned) > 0:
		old := n.abandoned[0]
		for len(old.up) > 0 {
			n.deliverUp(old)
		}
		n.room.Leave(n.now, old)
		n.abandoned = n.abandoned[1:]
	case roll < 60:
		n.note("delay", c)
		n.now = n.now.Add(time.Duration(n.dice.IntN(20)) * time.Second)
		n.room.Tick(n.now)
	case roll < 160:
		n.repeat(c)
	case roll < 164:
		n.note("client restart", c)
		n.abandoned, c.line, c.session = append(n.abandoned, c.line), nil, client.NewSession(c.hello)
		// A hello still on its way from the closed game would rightly count as a rival's.
		for _, old := range n.abandoned {
			old.up = slices.DeleteFunc(old.up, func([]byte) bool { return !old.greeted })
		}
	case roll < 166:
		n.note("server restart", c)
		return n.restart()
	case roll < 400:
		return n.think(c)
	case roll < 600:
		n.deliverUp(c.line)
	default:
		for range 1 + n.dice.IntN(8) {
			if err := n.deliverDown(c); err != nil {
				return err
			}
		}
	}
	return nil
}

func (n *network) repeat(c *caller) {
	for _, queue := range []*[][]byte{&c.line.up, &c.line.down} {
		if len(*queue) > 0 {
			n.note("repeat", c)
			*queue = slices.Insert(*queue, 0, (*queue)[0])
		}
	}
}

func (n *network) deliverUp(l *line) {
	if len(l.up) == 0 {
		return
	}
	message := l.up[0]
	l.up = l.up[1:]
	if l.greeted {
		n.room.Receive(n.now, l, message)
	} else {
		l.greeted = true
		n.room.Join(n.now, l, "there", message)
	}
}

func (n *network) deliverDown(c *caller) error {
	if c.line == nil || len(c.line.down) == 0 {
		if c.line != nil && c.line.closed {
			c.line = nil
		}
		return nil
	}
	reply, err := c.session.Receive(n.now, c.line.down[0])
	c.line.down = c.line.down[1:]
	if reply != nil {
		c.line.up = append(c.line.up, reply)
	}
	return err
}

func (n *network) think(c *caller) error {
	view := c.session.State().View
	if view == nil || !view.Asked() {
		return nil
	}
	answer := n.chart.Answer(autobot.Easy, *view)
	if hand := view.Question.Hand; n.dice.IntN(3) == 0 {
		answer.Cards, answer.Down = hand[:min(view.Question.Count, len(hand))], n.dice.IntN(3) == 0
	}
	message, err := c.session.Answer(answer)
	if err != nil {
		return err
	}
	n.room.Tick(n.now)
	m := n.room.member(c.line)
	if m == nil || len(c.line.up) > 0 || n.room.step != view.Step ||
		!slices.Contains(n.room.match.Waiting(), view.Seat) || n.dice.IntN(12) > 0 {
		c.line.up = append(c.line.up, message)
		return nil
	}
	n.note("deadline", c)
	margin, before := time.Duration(n.dice.IntN(3)-1), len(c.line.down)
	n.now = n.room.deadline().Add(margin)
	n.room.Receive(n.now, c.line, message)
	last, err := protocol.DecodeMessage(c.line.down[len(c.line.down)-1])
	if err != nil || len(c.line.down) == before || (last.Type == protocol.Refused) != (margin >= 0) {
		return fmt.Errorf("an answer %v after the deadline got a %q: %w", margin, last.Type, err)
	}
	return nil
}

func (n *network) save(saved Saved) { n.disk, _ = json.Marshal(saved) }

// restart kills the server, which has only its disk to go on from.
func (n *network) restart() (err error) {
	for _, c := range n.callers {
		if c.line != nil {
			c.line.up, c.line.greeted, c.line.closed = nil, true, true
		}
	}
	n.abandoned = nil
	if n.disk == nil {
		n.room = New(n.config)
		return nil
	}
	var saved Saved
	if err := json.Unmarshal(n.disk, &saved); err != nil {
		return err
	}
	n.room, err = Resume(n.now, n.config, saved)
	return err
}

func (n *network) finished() bool {
	return !slices.ContainsFunc(n.callers, func(c *caller) bool { return c.session.State().Result == nil })
}

func (n *network) seatOf(c *caller) int {
	if c.hello.Watch {
		return factory.Nobody
	}
	return slices.Index(n.room.seats, n.room.seatOf(c.hello.Token))
}
