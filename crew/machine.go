package crew

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/looplab/fsm"
)

// State is where a bot stands in its state machine.
type State int

// The states. Only a Walking bot moves, and only a Working one acts.
const (
	Idle State = iota
	Walking
	Working
	WaitingForPower
	Broken
	// States counts the values above.
	States
)

var stateNames = [States]string{"idle", "walking", "working", "waiting", "broken"}

// String returns the state's name in files and text keys, such as "waiting".
func (s State) String() string { return stateNames[s] }

// The triggers of the state machine.
const (
	setOut    = "set_out"
	startWork = "start_work"
	runShort  = "run_short"
	getPower  = "get_power"
	standDown = "stand_down"
	breakDown = "break_down"
	revive    = "revive"
)

func transition(trigger string, to State, from ...State) fsm.EventDesc {
	desc := fsm.EventDesc{Name: trigger, Dst: to.String()}
	for _, state := range from {
		desc.Src = append(desc.Src, state.String())
	}
	return desc
}

// machine is a looplab state machine that runs any bot. A bot stores only its
// State, so that copying a battle copies no machines; whoever has a trigger to
// fire borrows one and loads the bot into it.
type machine struct {
	*fsm.FSM
	bot *Bot
}

var machines = sync.Pool{New: func() any { return newMachine() }}

func newMachine() *machine {
	m := &machine{}
	m.FSM = fsm.NewFSM(Idle.String(), fsm.Events{
		transition(setOut, Walking, Idle, Working, WaitingForPower),
		transition(startWork, Working, Idle, Walking),
		transition(runShort, WaitingForPower, Idle, Walking, Working),
		transition(getPower, Working, WaitingForPower),
		transition(standDown, Idle, Walking, Working, WaitingForPower),
		transition(breakDown, Broken, Idle, Walking, Working, WaitingForPower),
		transition(revive, Idle, Broken),
	}, fsm.Callbacks{
		"enter_" + Broken.String(): func(context.Context, *fsm.Event) { m.bot.dropJob() },
	})
	return m
}

// fire runs a trigger through the machine. One that the bot's state does not
// allow is a mistake in the rules, and panics.
func (b *Bot) fire(trigger string) {
	m := machines.Get().(*machine)
	m.bot = b
	m.SetState(b.State.String())
	if err := m.Event(context.Background(), trigger); err != nil {
		panic(fmt.Sprintf("crew: %s: %v", b.Name, err))
	}
	b.State = State(slices.Index(stateNames[:], m.Current()))
	m.bot = nil
	machines.Put(m)
}
