package recording

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// entry is a command as stored. It has a type of its own, with actions and causes
// by name, so that the game's types can change and old files still read.
type entry struct {
	Side battle.Side `json:"side,omitempty"`
	Bot  int         `json:"bot,omitempty"`

	// Do is the action of a decision.
	Do     string         `json:"do,omitempty"`
	At     [2]int         `json:"at,omitzero"`
	Points int            `json:"points,omitempty"`
	Turns  int            `json:"turns,omitempty"`
	Spare  *ship.System   `json:"spare,omitempty"`
	Aim    *ship.ModuleID `json:"aim,omitempty"`
	Target ecs.ID         `json:"target,omitempty"`
	// Need is a system and a level.
	Need [2]int `json:"need,omitzero"`
	reason

	Orders *orders      `json:"orders,omitempty"`
	Send   *errand      `json:"send,omitempty"`
	Fault  *lang.Phrase `json:"fault,omitempty"`
}

type reason struct {
	Why      string         `json:"why,omitempty"`
	Module   ship.ModuleID  `json:"module,omitempty"`
	System   ship.System    `json:"system,omitempty"`
	Count    int            `json:"count,omitempty"`
	Covering bool           `json:"covering,omitempty"`
	By       crew.Authority `json:"by,omitempty"`
	Order    crew.OrderKind `json:"order,omitempty"`
}

type orders struct {
	Range        *int           `json:"range,omitempty"`
	SparePower   *ship.System   `json:"spare,omitempty"`
	FireAt       *int           `json:"fire_at,omitempty"`
	MissilesFree *bool          `json:"missiles_free,omitempty"`
	Aim          *ship.ModuleID `json:"aim,omitempty"`
	Flee         *bool          `json:"flee,omitempty"`
}

// errand without a module frees the bot.
type errand struct {
	Module *ship.ModuleID `json:"module,omitempty"`
	Stay   bool           `json:"stay,omitempty"`
}

// encode leaves out the commands that change nothing: those refused, and the
// decisions to carry on just as before.
func encode(frame *timeline.Frame) []entry {
	entries := []entry{}
	for i, c := range frame.Commands {
		refused := battle.Refused{On: battle.On{Side: c.Side}, Command: i}
		if slices.ContainsFunc(frame.Events, func(e battle.Event) bool { r, ok := e.(battle.Refused); return ok && r == refused }) {
			continue
		}
		e := entry{Side: c.Side, Fault: c.DoctrineFault}
		switch {
		case c.Decision != nil:
			bot := &frame.Before.Crews[c.Side][c.Decision.Bot]
			if d := c.Decision; d.Job == bot.Job && d.Need == bot.Need && d.Reason == bot.Reason {
				continue
			}
			e.setDecision(c.Decision)
		case c.Orders != nil:
			o := c.Orders
			e.Orders = &orders{given(o.Range), given(o.SparePower), given(o.FireAt), given(o.MissilesFree), given(o.Aim), given(o.Flee)}
		case c.Dispatch != nil:
			e.Bot, e.Send = c.Dispatch.Bot, &errand{}
			if sent := c.Dispatch.Errand; sent.Given {
				e.Send = &errand{&sent.Value.Module, sent.Value.Stay}
			}
		}
		entries = append(entries, e)
	}
	return entries
}

func (e *entry) setDecision(d *crew.Decision) {
	job, r := d.Job, d.Reason
	e.Bot, e.Do, e.At = d.Bot, job.Action.String(), [2]int{job.At.X, job.At.Y}
	e.Points, e.Turns, e.Spare, e.Aim, e.Target = job.Points, job.Turns, given(job.Spare), given(job.Aim), job.Target
	e.Need = [2]int{int(d.Need.System), d.Need.Level}
	e.reason = reason{r.Cause.String(), r.Module, r.System, r.Count, r.Covering, r.Authority, r.Order}
}

// decode returns a phase's commands, with the decisions that encode left out put
// back in front, where they cannot get in the way of the others.
func decode(entries []entry, before *battle.State) ([]battle.Command, error) {
	var recorded timeline.Frame
	for i := range entries {
		c, err := entries[i].command()
		if err != nil {
			return nil, err
		}
		recorded.Commands = append(recorded.Commands, c)
	}
	var kept []battle.Command
	for side := range battle.Sides {
		for i, bot := range before.Crews[side] {
			if bot.State != crew.Broken && recorded.Decision(side, i) == nil {
				kept = append(kept, battle.Command{Side: side, Decision: &crew.Decision{Bot: i, Job: bot.Job, Need: bot.Need, Reason: bot.Reason}})
			}
		}
	}
	return append(kept, recorded.Commands...), nil
}

func (e *entry) command() (battle.Command, error) {
	c := battle.Command{Side: e.Side, DoctrineFault: e.Fault}
	switch {
	case e.Do != "":
		action, known := named(e.Do, crew.Actions)
		if !known {
			return c, lang.P("battle.record.illegal")
		}
		// A cause that only a later release knows costs an explanation, not the battle.
		cause, _ := named(e.Why, crew.Causes)
		c.Decision = &crew.Decision{
			Bot: e.Bot,
			Job: crew.Job{
				Action: action, At: ship.Square{X: e.At[0], Y: e.At[1]},
				Points: e.Points, Turns: e.Turns, Spare: choice(e.Spare), Aim: choice(e.Aim), Target: e.Target,
			},
			Need: crew.Need{System: ship.System(e.Need[0]), Level: e.Need[1]},
			Reason: crew.Reason{
				Cause: cause, Module: e.Module, System: e.System, Count: e.Count, Covering: e.Covering, Authority: e.By, Order: e.Order,
			},
		}
	case e.Orders != nil:
		o := e.Orders
		c.Orders = &crew.Orders{
			Range: choice(o.Range), SparePower: choice(o.SparePower), FireAt: choice(o.FireAt),
			MissilesFree: choice(o.MissilesFree), Aim: choice(o.Aim), Flee: choice(o.Flee),
		}
	case e.Send != nil:
		c.Dispatch = &battle.Dispatch{Bot: e.Bot}
		if e.Send.Module != nil {
			c.Dispatch.Errand = crew.Choose(crew.Errand{Module: *e.Send.Module, Stay: e.Send.Stay})
		}
	}
	return c, nil
}

// named returns the value below count that has a name.
func named[E interface {
	~int
	String() string
}](name string, count E) (E, bool) {
	for value := range count {
		if value.String() == name {
			return value, true
		}
	}
	return 0, false
}

func given[T comparable](c crew.Choice[T]) *T {
	if !c.Given {
		return nil
	}
	return &c.Value
}

func choice[T comparable](value *T) crew.Choice[T] {
	if value == nil {
		return crew.Choice[T]{}
	}
	return crew.Choose(*value)
}
