package crew

import "github.com/allhands/allhands/ship"

// MaxKeepRange is the greatest range that a crew can be told to keep.
const MaxKeepRange = 30

// Orders are what a captain wants of a crew. Whatever is left open, the bots
// judge for themselves, so the zero Orders change nothing.
type Orders struct {
	// Range is the distance to keep from the enemy, in hexes.
	Range Choice[int]
	// SparePower is the system that gets the power which nobody has asked for.
	SparePower Choice[ship.System]
	// FireAt is the Guns level to hold fire for; the ship's Size is the most that counts.
	FireAt Choice[int]
	// MissilesFree is true to launch at fair odds, and false never to launch.
	MissilesFree Choice[bool]
	// Aim is the enemy module to aim cannons at.
	Aim Choice[ship.ModuleID]
	// Flee is true to run and program the jump, and false to fight to the end.
	Flee Choice[bool]
}

// Legal reports whether the orders are in range, against that enemy.
func (o *Orders) Legal(enemy *ship.Hull) bool {
	return within(o.Range.Value, MaxKeepRange+1) && within(o.SparePower.Value, ship.Systems) &&
		o.FireAt.Or(1) >= 1 && within(int(o.Aim.Value), len(enemy.Modules))
}

// Has reports whether an order of that kind is given.
func (o *Orders) Has(kind OrderKind) bool {
	return [OrderKinds]bool{o.Range.Given, o.SparePower.Given, o.FireAt.Given, o.MissilesFree.Given, o.Aim.Given, o.Flee.Given}[kind]
}

// OrderKind names one of the Orders, or an Errand.
type OrderKind int

// The kinds of order.
const (
	RangeOrder OrderKind = iota
	SparePowerOrder
	FireAtOrder
	MissilesOrder
	AimOrder
	FleeOrder
	ErrandOrder
	// WorthOrder is a doctrine's raising the worth of a job.
	WorthOrder
	// OrderKinds counts the values above.
	OrderKinds
)

// String returns the order's name in files and text keys, such as "fire-at".
func (k OrderKind) String() string {
	return [...]string{"keep-range", "spare-power", "fire-at", "missiles", "aim", "stance", "errand", "worth"}[k]
}

// Errand sends one bot to a module. The bot mends it and puts out its fire.
// With Stay it then works there until told otherwise; without, the errand is over.
type Errand struct {
	Module ship.ModuleID
	Stay   bool
}

// Doctrine is standing orders that depend on how the battle stands.
type Doctrine interface {
	// Advise is asked once a phase for each bot that is about to decide, and must
	// change nothing. Equal situations must get equal advice.
	Advise(s *Situation, bot int) (Advice, error)
}

// MaxRaise is the most, in percent, by which a doctrine can raise the worth of a job.
const MaxRaise = 400

// Advice is what a doctrine tells one bot.
type Advice struct {
	Orders Orders
	Errand Choice[Errand]
	// Worth raises or lowers the worth of each Action, in percent: from -100, which
	// forbids it, to MaxRaise.
	Worth [Actions]int
}

// brief is the orders that count for one decision, and who gave each.
type brief struct {
	orders Orders
	errand Choice[Errand]
	worth  [Actions]int
	by     [OrderKinds]Authority
}

// overrule lays the player's orders over the doctrine's.
func (b *brief) overrule(player *Orders, errand Choice[Errand]) {
	o := &b.orders
	b.by = [OrderKinds]Authority{
		RangeOrder:      outrank(&o.Range, player.Range),
		SparePowerOrder: outrank(&o.SparePower, player.SparePower),
		FireAtOrder:     outrank(&o.FireAt, player.FireAt),
		MissilesOrder:   outrank(&o.MissilesFree, player.MissilesFree),
		AimOrder:        outrank(&o.Aim, player.Aim),
		FleeOrder:       outrank(&o.Flee, player.Flee),
		ErrandOrder:     outrank(&b.errand, errand),
		WorthOrder:      ByDoctrine,
	}
}

func outrank[T comparable](doctrine *Choice[T], player Choice[T]) Authority {
	switch {
	case player.Given:
		*doctrine = player
		return ByPlayer
	case doctrine.Given:
		return ByDoctrine
	}
	return OwnJudgement
}

// credit notes in a reason that an order shaped it, if that order was given by
// someone of higher rank than any noted before.
func (b *brief) credit(r Reason, order OrderKind) Reason {
	if b.by[order] > r.Authority {
		r.Authority, r.Order = b.by[order], order
	}
	return r
}
