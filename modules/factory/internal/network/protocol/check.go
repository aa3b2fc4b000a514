package protocol

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/cup"
)

const maxCourseName = 60

func require(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return Nonsense(otherwise)
}

func within(n, lowest, highest int) bool { return n >= lowest && n <= highest }

func (w *Welcome) check() error {
	switch {
	case w == nil:
		return Nonsense("an empty welcome")
	case w.Version != Version:
		return Mismatch(Version, w.Version)
	}
	if err := w.Course.Check(); err != nil {
		return Nonsense(err.Error())
	}
	w.Course.Name = PlainText(w.Course.Name, maxCourseName)
	return cmp.Or(
		w.Terms.Check(),
		require(within(w.CupRace, 0, cup.Races), "an impossible cup"),
		require(within(len(w.Race), 1, MaxSecretLength) && len(w.Token) <= MaxSecretLength,
			"a race or token of impossible length"),
	)
}

// Check reports whether the terms' numbers are out of range.
func (t Terms) Check() error {
	timed := within(t.TimeLimit, 0, MaxTimeLimit) && within(t.LastCall, 0, MaxTimeLimit)
	return require(timed && within(t.StartsAt, 0, factory.MaxSeats), "impossible terms")
}

func (r *Roster) check() error {
	if r == nil {
		return Nonsense("an empty roster")
	}
	var taken [factory.MaxSeats]bool
	for i := range r.Seats {
		seat := &r.Seats[i]
		if factory.CheckName(seat.Name) != nil || !within(seat.Colour, 0, factory.MaxSeats-1) || taken[seat.Colour] {
			return Nonsense("a player with an impossible name or colour")
		}
		if !seat.Places.Possible() {
			return Nonsense("an impossible place in the cup")
		}
		taken[seat.Colour] = true
		seat.Bot = PlainText(seat.Bot, factory.MaxNameLength)
		seat.StandIn = PlainText(seat.StandIn, factory.MaxNameLength)
	}
	return cmp.Or(
		require(within(r.Seat, factory.Nobody, len(r.Seats)-1), "a seat that is not in the roster"),
		require(len(r.Seats) > 0 || !r.Started, "a race without players"),
	)
}

func (l *Line) tidy() error {
	if l == nil {
		return Nonsense("an empty line of chat")
	}
	l.Name, l.Text = PlainText(l.Name, factory.MaxNameLength), PlainText(l.Text, MaxChatLength)
	return require(within(l.Colour, factory.Nobody, factory.MaxSeats-1), "chat in an impossible colour")
}

// Check reports what in the update does not fit the race and the receiver's seat.
// An update that passes can be shown, and given to an AutoBot, without any
// number in it being out of range.
func (u *Update) Check(setup factory.Setup, seat int) error {
	view, seats := &u.View, len(setup.Players)
	err := cmp.Or(
		require(view.Seat == seat, "the view of another seat"),
		require(within(view.Round, 1, factory.RoundLimit+factory.RoundsForPlaces), "an impossible round"),
		require(within(view.Played, view.Round-1, view.Round) && within(view.WonIn, 0, view.Played),
			"an impossible count of rounds"),
		require(within(u.TimeLeft, 0, MaxTimeLimit*1000) && within(u.Playback, 0, u.TimeLeft),
			"an impossible countdown"),
		require(len(view.Waiting) == seats && isOrder(view.Ranking, seats), "a view that leaves out seats"),
		checkRobots(setup, view.Robots),
	)
	if err != nil {
		return err
	}
	for i, round := range u.Rounds {
		if round.Number < 1 || round.Number != view.Played-len(u.Rounds)+1+i {
			return Nonsense("rounds out of order")
		}
		if err := checkRound(setup, round); err != nil {
			return err
		}
	}
	return checkQuestion(view)
}

func isOrder(ranking []int, seats int) bool {
	for seat := range seats {
		if !slices.Contains(ranking, seat) {
			return false
		}
	}
	return len(ranking) == seats
}

func checkQuestion(view *factory.View) error {
	question := view.Question
	if question == nil {
		return require(view.Answer == nil, "an answer without a question")
	}
	if view.Seat == factory.Nobody || view.Over || question.Step != view.Step {
		return Nonsense("a question out of turn")
	}
	robot, fits := view.Robots[view.Seat], false
	switch question.Kind {
	case factory.AskFacing, factory.AskPower:
		fits = robot.Status == factory.Racing
	case factory.AskReentry:
		fits = robot.Status == factory.Wrecked
	case factory.AskUnlock:
		fits = robot.Status == factory.Racing && within(question.Count, 1, robot.Locks())
	case factory.AskProgram:
		fits = robot.Status == factory.Racing && question.Count == board.PhaseCount-robot.Locks() &&
			within(len(question.Hand), question.Count, factory.FullHand)
	}
	for i, card := range question.Hand {
		fits = fits && within(int(card), 1, factory.DeckSize) && (i == 0 || card > question.Hand[i-1])
	}
	if answer := view.Answer; fits && answer != nil && len(answer.Cards) > 0 {
		fits = question.Kind == factory.AskProgram && question.Check(robot, *answer) == nil
	}
	return require(fits, "a question that does not fit the robot")
}
