package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
)

// Verb is a kind of action.
type Verb int

// The verbs, each with what the action's N counts, from 0.
const (
	Continue Verb = iota // after a report, into a battle, or out of a dock
	Jump                 // a stop
	Rest
	Choose // a choice of the event
	KeepPrize
	SellPrize
	Repair       // tenths of the hull, from 1
	Mend         // the slagged modules
	Hire         // a recruit
	Buy          // a module in stock
	Sell         // a module of the ship
	RepairEscort // an escort
	SellEscort   // an escort
)

// Action is one thing that a captain does.
type Action struct {
	Verb Verb
	N    int
}

// Offer is an action as it is put to the captain.
type Offer struct {
	Action
	// Price is in salvage. What pays has one below 0.
	Price int
	// Closed says why it cannot be done at present. It is the zero Phrase if it can.
	Closed lang.Phrase
}

// Open reports whether the action can be done.
func (o *Offer) Open() bool { return o.Closed.Key == "" }

func (o Offer) closedIf(hindered bool, why string, args ...string) Offer {
	if hindered && o.Open() {
		o.Closed = lang.P("voyage.closed."+why, args...)
	}
	return o
}

func offer(verb Verb, n, price int) Offer { return Offer{Action: Action{verb, n}, Price: price} }

// Offers lists the actions of the present stage, open or not. One is always open, unless it is Fighting or Ended.
func (v *Voyage) Offers() (offers []Offer) {
	switch v.Stage {
	case Reporting, Briefing:
		offers = []Offer{offer(Continue, 0, 0)}
	case Charting:
		offers = v.courses()
	case Choosing:
		offers = v.choices()
	case Claiming:
		keep := offer(KeepPrize, 0, 0).closedIf(len(v.Escorts) >= MaxEscorts, "escorts", "max", lang.N(MaxEscorts))
		offers = []Offer{keep, offer(SellPrize, 0, -v.Prizes[0].Resale())}
	case Docked:
		offers = append(v.wares(), offer(Continue, 0, 0))
	}
	for i, o := range offers {
		offers[i] = o.closedIf(o.Price > v.Salvage, "salvage", "count", lang.N(o.Price-v.Salvage))
	}
	return offers
}

// Do carries out an open offer. For any other action it changes nothing, and says why.
func (v *Voyage) Do(action Action) error {
	offers := v.Offers()
	i := slices.IndexFunc(offers, func(o Offer) bool { return o.Action == action })
	if i < 0 {
		return lang.P("voyage.closed.not-now")
	}
	if !offers[i].Open() {
		return offers[i].Closed
	}
	switch action.Verb {
	case Continue:
		v.proceed()
	case Jump:
		v.arrive(action.N)
	case Rest:
		v.rest()
	case Choose:
		v.choose(action.N)
	case KeepPrize, SellPrize:
		v.claim(offers[i])
	default:
		v.trade(offers[i])
	}
	return nil
}

func (v *Voyage) proceed() {
	if v.Stage == Briefing {
		v.Stage = Fighting
		return
	}
	if v.Stage == Docked {
		v.Dock = nil
	}
	v.moveOn()
}
