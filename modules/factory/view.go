package factory

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

// View is what one seat, or a watcher, may know of a match at one moment. It
// shares nothing with the match. What never changes is in the [Setup].
type View struct {
	// Seat is whose view this is, or [Nobody] for a watcher's.
	Seat  int `json:"seat"`
	Round int `json:"round"`
	// Step is the step whose answers the match awaits.
	Step int `json:"step"`
	// Played is the number of rounds played to their end.
	Played int     `json:"played"`
	Robots []Robot `json:"robots"`
	// Waiting says for each seat whether its answer is still missing.
	Waiting []bool `json:"waiting"`
	// Question is what this seat is asked in this step, or nil. Answer is what
	// it has handed in, or nil while the question is open.
	Question *Question `json:"question,omitempty"`
	Answer   *Answer   `json:"answer,omitempty"`
	// WonIn is the round in which the winner finished, or 0.
	WonIn int  `json:"won_in"`
	Over  bool `json:"over"`
	// Ranking lists the seats from first to last, as they stand.
	Ranking []int `json:"ranking"`
}

// Asked reports whether the seat has a question to answer.
func (v *View) Asked() bool { return v.Question != nil && v.Answer == nil }

// View is what the seat may see. For [Nobody], or any other number that is no
// seat, it is what a watcher may see.
func (m *Match) View(seat int) View {
	view := View{
		Seat: Nobody, Round: m.round, Step: m.step, Played: len(m.rounds),
		Robots: slices.Clone(m.robots), Waiting: make([]bool, len(m.robots)),
		WonIn: m.wonIn, Over: m.Over(), Ranking: rank(&m.setup.Course, m.robots),
	}
	for i := range m.robots {
		view.Waiting[i] = m.seats[i].open()
	}
	if seat < 0 || seat >= len(m.robots) {
		return view
	}
	view.Seat = seat
	if own := m.seats[seat]; own.question.Kind != "" {
		question := own.question
		question.Hand = slices.Clone(question.Hand)
		view.Question = &question
		if own.answered {
			answer := question.relevant(own.answer)
			view.Answer = &answer
		}
	}
	return view
}

// rank lists the seats from first to last: those that finished by place, then
// those still in before those that are out, each by flags touched, by distance
// to the next flag, and by seat.
func rank(course *board.Course, robots []Robot) []int {
	standing := func(r *Robot) [3]int {
		pos, group := r.Pos, MaxSeats+1
		switch r.Status {
		case Finished:
			return [3]int{r.Place}
		case Out:
			pos, group = r.Archive, MaxSeats+2
		case Wrecked:
			pos = r.Archive
		}
		return [3]int{group, -r.NextFlag, pos.Distance(course.Flags[min(r.NextFlag, len(course.Flags))-1])}
	}
	seats := make([]int, len(robots))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortFunc(seats, func(a, b int) int {
		first, second := standing(&robots[a]), standing(&robots[b])
		return cmp.Or(slices.Compare(first[:], second[:]), a-b)
	})
	return seats
}
