package battle

// Ending is how a battle came to its end.
type Ending int

// The endings.
const (
	Undecided Ending = iota
	Destroyed
	CrewLost
	WarpedOut
	RoundLimit
	// Endings counts the values above.
	Endings
)

// String returns the ending's name in files and text keys, such as "crew-lost".
func (e Ending) String() string {
	return [...]string{"undecided", "destroyed", "crew-lost", "warped-out", "round-limit"}[e]
}

// Result is who won and why.
type Result struct {
	// Winner is Nobody for a draw, and until the battle is over.
	Winner Side
	Ending Ending
	// Fates tells what befell each ship: Undecided for one that came through. In a
	// draw both may have met an end, and Ending is the graver of the two.
	Fates [Sides]Ending
}

// Over reports whether the battle has ended.
func (r Result) Over() bool { return r.Ending != Undecided }

// doom notes a ship's end. The battle ends when the running system returns, so
// that two ends in one step are a draw.
func (p *phase) doom(side Side, fate Ending) {
	if known := &p.Result.Fates[side]; *known == Undecided || fate < *known {
		*known = fate
	}
}

func (p *phase) doomed() bool { return p.Result.Fates != [Sides]Ending{} }

// conclude ends the battle if a ship has met its end, and reports whether it did.
func (p *phase) conclude() bool {
	r := &p.Result
	left, right := r.Fates[Left], r.Fates[Right]
	switch {
	case !p.doomed():
		return false
	case left == Undecided:
		r.Winner, r.Ending = Left, right
	case right == Undecided:
		r.Winner, r.Ending = Right, left
	default:
		r.Ending = min(left, right)
	}
	emit(p, Ended{On{r.Winner}, *r})
	return true
}

func callTime(p *phase) {
	if p.Played+1 >= p.rules.RoundLimit*p.rules.PhasesPerRound {
		p.doom(Left, RoundLimit)
		p.doom(Right, RoundLimit)
	}
}
