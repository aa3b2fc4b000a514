// Package cup scores a series of races among the same players.
package cup

import (
	"cmp"
	"math"
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/course"
)

// Races is the number of races in a cup.
const Races = 3

// points is what each place earns, from the first.
var points = [factory.MaxSeats]int{10, 7, 5, 4, 3, 2, 1, 0}

// Places holds a player's place in each race, from 1, or 0 for a race that they missed.
type Places [Races]int

// Points is what the places have earned.
func (p Places) Points() (sum int) {
	for _, place := range p {
		if place > 0 {
			sum += points[place-1]
		}
	}
	return sum
}

// Possible reports whether every place is one that a race can give.
func (p Places) Possible() bool { return slices.Min(p[:]) >= 0 && slices.Max(p[:]) <= factory.MaxSeats }

// Standings is a cup as it stands.
type Standings struct {
	// Race is the present race, from 1. It is 0 where there is no cup.
	Race int `json:"race"`
	// Places is by seat.
	Places []Places `json:"places"`
}

// Last reports whether the present race decides the cup.
func (s Standings) Last() bool { return s.Race == Races }

// With returns the standings after the present race has ended with a ranking of seats.
func (s Standings) With(ranking []int) Standings {
	s.Places = slices.Clone(s.Places)
	for i, seat := range ranking {
		s.Places[seat][s.Race-1] = i + 1
	}
	return s
}

// Order lists the seats from first to last. On equal points the later race decides.
func (s Standings) Order() []int {
	seats := make([]int, len(s.Places))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		order := s.Places[b].Points() - s.Places[a].Points()
		for race := Races - 1; race >= 0 && order == 0; race-- {
			order = cmp.Compare(cmp.Or(s.Places[a][race], math.MaxInt), cmp.Or(s.Places[b][race], math.MaxInt))
		}
		return order
	})
	return seats
}

// CourseAfter is the built-in course on which a cup goes on. It keeps to those that suit one evening.
func CourseAfter(name string) string {
	const short = 6
	names := course.Names()[:short]
	return names[(slices.Index(names, name)+1)%short]
}
