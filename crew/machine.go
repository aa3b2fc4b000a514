package crew

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/looplab/fsm"

	"github.com/allhands/allhands/game/enum"
)

// State is where a bot stands in its state machine. Each has its own behaviour in a phase.
type State int

// The states.
const (
	Idle State = iota
	Walking
	Working
	WaitingForPower
	Fighting
	// Retreating is a boarder that has been hurt. It wants only to get home.
	Retreating
	Broken
	// Lost is for good. A lost bot is on no deck.
	Lost
	// States counts the values above.
	States
)

var stateNames = enum.From(Idle, "idle", "walking", "working", "waiting", "fighting", "retreating", "broken", "lost")

// String returns the state's name in files and text keys, such as "waiting".
func (s State) String() string { return stateNames.Of(s) }

// MarshalText writes the name.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name.
func (s *State) UnmarshalText(text []byte) error { return stateNames.Parse(text, s) }

// Able reports whether a bot in this state can think and act.
func (s State) Able() bool { return s < Broken }

// Walks reports whether a bot in this state makes for the place of its job.
func (s State) Walks() bool { return s == Walking || s == Retreating }

// Report is what a system tells a bot's machine. It says what has happened, whatever state the bot is in.
type Report int

// The reports.
const (
	SetOut      Report = iota // its job is somewhere else
	CanWork                   // it is at its place, and has all that it needs
	LacksPower                // it is there, but the power is not
	Hindered                  // it is there, and cannot work for another cause
	MetEnemy                  // the bot that it is after is in reach
	HurtAbroad                // it took a blow on an enemy deck
	Teleported                // it is on another deck
	Struck                    // it took a blow that breaks it
	Mended                    // another bot has revived or rebuilt it
	PastMending               // it broke once too often, or went down with an enemy ship
	// Reports counts the values above.
	Reports
)

var reportNames = enum.From(SetOut, "set-out", "can-work", "lacks-power", "hindered", "met-enemy",
	"hurt-abroad", "teleported", "struck", "mended", "past-mending")

// String returns the report's name in text keys, such as "lacks-power".
func (r Report) String() string { return reportNames.Of(r) }

// Transition is where a report leads, from the states that heed it.
type Transition struct {
	From []State
	To   State
}

// Transitions is the machine, by Report. It must not be changed.
var Transitions = [Reports]Transition{
	SetOut:      {[]State{Idle, Working, WaitingForPower, Fighting}, Walking},
	CanWork:     {[]State{Idle, Walking, WaitingForPower, Fighting}, Working},
	LacksPower:  {[]State{Idle, Walking, Working, Fighting}, WaitingForPower},
	Hindered:    {[]State{Walking, Working, WaitingForPower, Fighting}, Idle},
	MetEnemy:    {[]State{Idle, Walking, Working, WaitingForPower}, Fighting},
	HurtAbroad:  {[]State{Idle, Walking, Working, Fighting}, Retreating},
	Teleported:  {[]State{Walking, Working, Fighting, Retreating}, Idle},
	Struck:      {[]State{Idle, Walking, Working, WaitingForPower, Fighting, Retreating}, Broken},
	Mended:      {[]State{Broken}, Idle},
	PastMending: {[]State{Idle, Walking, Working, Fighting, Retreating, Broken}, Lost},
}

// machine is a looplab state machine that runs any bot. A bot stores only its State, so that copying
// a battle copies no machines; whoever has a report to make borrows one and loads the bot into it.
type machine struct {
	*fsm.FSM
	bot *Bot
}

var machines = sync.Pool{New: func() any { return newMachine() }}

func newMachine() *machine {
	var events fsm.Events
	for report, t := range Transitions {
		event := fsm.EventDesc{Name: Report(report).String(), Dst: t.To.String()}
		for _, state := range t.From {
			event.Src = append(event.Src, state.String())
		}
		events = append(events, event)
	}
	m := &machine{}
	dropJob := func(context.Context, *fsm.Event) { m.bot.dropJob() }
	m.FSM = fsm.NewFSM(Idle.String(), events, fsm.Callbacks{
		"enter_" + Broken.String(): dropJob,
		"enter_" + Lost.String():   dropJob,
		"after_" + Mended.String(): func(context.Context, *fsm.Event) {
			m.bot.Wounds, m.bot.Reason = 0, Reason{Cause: NothingToDo}
		},
	})
	return m
}

// Tell passes a report to the bot's machine, which chooses its next state. Most reports are no news to a state, and
// those do not wake the machine.
func (b *Bot) Tell(report Report) {
	if !slices.Contains(Transitions[report].From, b.State) {
		return
	}
	m := machines.Get().(*machine)
	defer machines.Put(m)
	m.bot = b
	m.SetState(b.State.String())
	err := m.Event(context.Background(), report.String())
	if err == nil {
		err = b.State.UnmarshalText([]byte(m.Current()))
	}
	if err != nil {
		panic(fmt.Sprintf("crew: %s: %v", b.Name, err)) // the machine was built from the same table
	}
	m.bot = nil
}

// answers holds the state that the machine has chosen for each report that a bot gets at its work.
var answers = func() (table [States][MetEnemy + 1]State) {
	for state := range States {
		for report := range MetEnemy + 1 {
			bot := Bot{State: state}
			bot.Tell(report)
			table[state][report] = bot.State
		}
	}
	return table
}()

// Retell is [Bot.Tell] for the reports up to MetEnemy, which set off no callback. It gives the answer that the
// machine gave before, and so saves an eighth of the time of a battle that is played only for its odds.
func (b *Bot) Retell(report Report) { b.State = answers[b.State][report] }
