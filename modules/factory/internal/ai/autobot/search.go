package autobot

import (
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// shortlist is how many programs a search keeps.
const shortlist = 4

// candidate is an order of actions, and where it leads.
type candidate struct {
	actions [board.PhaseCount]factory.Action
	end     spot
	price   cost
	down    bool
}

// search tries every order of a hand's actions in the empty registers.
type search struct {
	judge
	fixed   factory.Program
	left    bag
	actions [board.PhaseCount]factory.Action
	// best holds the cheapest programs with different ends, cheapest first.
	best []candidate
}

func (s *search) run(from spot, phase int) {
	if phase > board.PhaseCount {
		price, down := s.settle(from)
		s.consider(from, price, down)
		return
	}
	moves := s.chart.atlas.Moves(phase, from.pose)
	if card := s.fixed[phase-1]; card != 0 {
		s.next(s.after(from, moves[card.Action()]), phase)
		return
	}
	for action := range s.left {
		if s.left[action] > 0 {
			s.left[action]--
			s.actions[phase-1] = factory.Action(action)
			s.next(s.after(from, moves[action]), phase)
			s.left[action]++
		}
	}
}

func (s *search) next(at spot, phase int) {
	if !s.ended(at) {
		s.run(at, phase+1)
		return
	}
	// The remaining registers still want cards, whichever.
	spare := s.left
	for i := phase; i < board.PhaseCount; i++ {
		if s.fixed[i] == 0 {
			action := slices.IndexFunc(spare[:], func(n uint8) bool { return n > 0 })
			spare[action]--
			s.actions[i] = factory.Action(action)
		}
	}
	s.consider(at, s.leaving(at, phase), false)
}

func (s *search) consider(end spot, price cost, down bool) {
	if len(s.best) == shortlist && price >= s.best[shortlist-1].price {
		return
	}
	if !s.ended(end) {
		price += s.misjudge(end)
	}
	if twin := slices.IndexFunc(s.best, func(c candidate) bool { return c.end == end }); twin >= 0 {
		if s.best[twin].price <= price {
			return
		}
		s.best = slices.Delete(s.best, twin, twin+1)
	}
	place := len(s.best)
	for place > 0 && price < s.best[place-1].price {
		place--
	}
	s.best = slices.Insert(s.best, place, candidate{s.actions, end, price, down})
	s.best = s.best[:min(len(s.best), shortlist)]
}

// program picks cards for a candidate's actions: the highest priorities first,
// to be gone before others can push.
func (s *search) program(c *candidate, hand []factory.Card) factory.Program {
	program := s.fixed
	for i, action := range c.actions {
		if s.fixed[i] != 0 {
			continue
		}
		var highest factory.Card
		for _, card := range hand {
			if card > highest && card.Action() == action && !slices.Contains(program[:], card) {
				highest = card
			}
		}
		program[i] = highest
	}
	return program
}

// choose fills the empty registers of fixed from the view's hand.
func (c *Chart) choose(level Level, view *factory.View, fixed factory.Program) (program factory.Program, down bool) {
	s := search{judge: c.newJudge(level, view), fixed: fixed, best: make([]candidate, 0, shortlist+1)}
	hand := view.Question.Hand
	for _, card := range hand {
		if !slices.Contains(fixed[:], card) {
			s.left[card.Action()]++
		}
	}
	s.run(c.spotOf(s.robot), 1)
	pick := &s.best[0]
	if s.style.mindsRivals {
		pick = s.rehearse(view)
	}
	return s.program(pick, hand), pick.down
}
