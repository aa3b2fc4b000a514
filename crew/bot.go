package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// Bot is one of the crew.
type Bot struct {
	ecs.Entity
	Name string
	Role ship.Role
	At   ship.Square

	State  State
	Job    Job
	Need   Need
	Reason Reason
	// Errand is what the player has sent the bot to do, if anything.
	Errand Choice[Errand]
}

// Route returns the squares that the bot has yet to walk.
func (b *Bot) Route(hull *ship.Hull) []ship.Square { return hull.Route(b.At, b.Job.At) }

// Take gives the bot the job of a decision. It reports whether the bot sets out
// for a new place.
func (b *Bot) Take(d *Decision) (setsOut bool) {
	setsOut = d.Job.At != b.At && d.Job.At != b.Job.At
	b.Job, b.Need, b.Reason = d.Job, d.Need, d.Reason
	if b.Job.At != b.At && b.State != Walking {
		b.fire(setOut)
	}
	return setsOut
}

// Settle puts a bot that stands at its job's place into the state that fits
// what hinders the job. A hindrance becomes the bot's reason.
func (b *Bot) Settle(hindrance Cause, in ship.ModuleID) {
	if hindrance != NoCause && b.Job.Action != StandBy {
		b.Reason.Cause, b.Reason.Module = hindrance, in
		b.Reason.System, b.Reason.Count = max(b.Job.Action.Cost(), 0), b.Job.powerNeeded()
	}
	switch {
	case hindrance == AwaitPower:
		if b.State != WaitingForPower {
			b.fire(runShort)
		}
	case hindrance != NoCause:
		if b.State != Idle {
			b.fire(standDown)
		}
	case b.State == WaitingForPower:
		b.fire(getPower)
	case b.State != Working:
		b.fire(startWork)
	}
}

// Revive makes a broken bot work again.
func (b *Bot) Revive() {
	b.fire(revive)
	b.Reason = Reason{Cause: NothingToDo}
}

// dropJob lets go of the bot's claim and its wish for power.
func (b *Bot) dropJob() {
	b.Job, b.Need, b.Reason = Job{At: b.At}, Need{}, Reason{}
}
