package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
)

// Doctrine is standing orders that depend on how the battle stands.
type Doctrine interface {
	// Advise is asked once a phase for each bot that is about to decide, with the situation of its own ship.
	// It must change nothing. Equal situations must get equal advice.
	Advise(s *crew.Situation, bot *crew.Bot) (Advice, error)
}

// MaxRaise is the most, in percent, by which a doctrine can raise the worth of a job.
const MaxRaise = 400

// Advice is what a doctrine tells one bot.
type Advice struct {
	Orders crew.Orders
	Errand crew.Choice[crew.Errand]
	// Worth raises or lowers the worth of each Action, in percent: from -100, which forbids it, to MaxRaise.
	Worth [crew.Actions]int
}

// Fault is a ship's doctrine failing.
type Fault struct {
	Ship  ecs.ID
	Cause error
}

// brief is the orders that count for one decision, and who gave each.
type brief struct {
	Advice
	by [crew.OrderKinds]crew.Authority
}

// overrule lays the player's orders over the doctrine's.
func (b *brief) overrule(player *crew.Orders, errand crew.Choice[crew.Errand]) {
	o := &b.Orders
	b.by = [crew.OrderKinds]crew.Authority{
		crew.RangeOrder:      outrank(&o.Range, player.Range),
		crew.SparePowerOrder: outrank(&o.SparePower, player.SparePower),
		crew.FireAtOrder:     outrank(&o.FireAt, player.FireAt),
		crew.MissilesOrder:   outrank(&o.MissilesFree, player.MissilesFree),
		crew.AimOrder:        outrank(&o.Aim, player.Aim),
		crew.FleeOrder:       outrank(&o.Flee, player.Flee),
		crew.TargetOrder:     outrank(&o.Target, player.Target),
		crew.CourseOrder:     outrank(&o.Course, player.Course),
		crew.BoardOrder:      outrank(&o.Board, player.Board),
		crew.HoldFireOrder:   outrank(&o.HoldFire, player.HoldFire),
		crew.ErrandOrder:     outrank(&b.Errand, errand),
		crew.WorthOrder:      crew.ByDoctrine,
		crew.PowerOrder:      crew.ByPlayer,
	}
}

func outrank[T comparable](doctrine *crew.Choice[T], player crew.Choice[T]) crew.Authority {
	switch {
	case player.Given:
		*doctrine = player
		return crew.ByPlayer
	case doctrine.Given:
		return crew.ByDoctrine
	}
	return crew.OwnJudgement
}

// credit notes in a reason that an order shaped it, if that order was given by
// someone of higher rank than any noted before.
func (b *brief) credit(r crew.Reason, order crew.OrderKind) crew.Reason {
	if b.by[order] > r.Authority {
		r.Authority, r.Order = b.by[order], order
	}
	return r
}
