package autobot

import (
	"math"
	"slices"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
)

const (
	// rehearsals is how often each shortlisted program is played against guesses
	// at the programs of the maxRivals nearest robots within rivalRange.
	rehearsals = 4
	maxRivals  = 3
	rivalRange = 7
	// soloWeight is how many rehearsals the undisturbed outcome counts for.
	soloWeight = 2
	// Programs that cost more than contender above the best are not rehearsed.
	contender = round * 3 / 4
)

// rehearse picks the shortlisted program that fares best among the rivals.
func (s *search) rehearse(view *factory.View) *candidate {
	cast := s.nearby(view)
	contenders := slices.DeleteFunc(s.best[1:], func(c candidate) bool { return c.price > s.best[0].price+contender })
	contenders = s.best[:1+len(contenders)]
	if len(cast) == 1 || len(contenders) == 1 {
		return &s.best[0]
	}
	var totals [shortlist]cost
	var programs [shortlist]factory.Program
	for i := range contenders {
		totals[i], programs[i] = soloWeight*contenders[i].price, s.program(&contenders[i], view.Question.Hand)
	}
	stage := rehearsal{judge: &s.judge, events: make([]factory.Event, 0, 64)}
	for take := range rehearsals {
		guessed := append(make([]factory.Robot, 0, maxRivals+1), cast...)
		for rival := 1; rival < len(guessed); rival++ {
			s.guess(&guessed[rival], dice.New(s.errorSeed, take, rival, 1))
		}
		for i := range contenders {
			guessed[0].Registers = programs[i]
			totals[i] += stage.play(guessed)
		}
	}
	return &contenders[slices.Index(totals[:], slices.Min(totals[:len(contenders)]))]
}

// nearby is the own robot, then the real robots that could get in its way.
func (s *search) nearby(view *factory.View) []factory.Robot {
	cast := append(make([]factory.Robot, 0, factory.MaxSeats), *s.robot)
	for seat, rival := range view.Robots {
		near := rival.Status == factory.Racing && rival.Pos.Distance(s.robot.Pos) <= rivalRange
		if near && seat != view.Seat && !rival.Virtual && !s.robot.Virtual {
			cast = append(cast, rival)
		}
	}
	slices.SortStableFunc(cast, func(a, b factory.Robot) int {
		return a.Pos.Distance(s.robot.Pos) - b.Pos.Distance(s.robot.Pos)
	})
	return cast[:min(len(cast), maxRivals+1)]
}

// guess deals a rival an imagined hand, and has it play in each phase the card
// that brings it nearest to its flag.
func (j *judge) guess(rival *factory.Robot, roll dice.Stream) {
	if rival.Down {
		return
	}
	hand := make([]factory.Card, 0, factory.FullHand)
	for range factory.FullHand - rival.Damage {
		hand = append(hand, factory.Card(1+roll.IntN(factory.DeckSize)))
	}
	at := j.chart.spotOf(rival)
	for i := 0; i < board.PhaseCount && !j.ended(at); i++ {
		moves := j.chart.atlas.Moves(i+1, at.pose)
		if !rival.Locked[i] && len(hand) > 0 {
			pick, nearest := 0, math.MaxInt32
			for n, card := range hand {
				if cards := j.cardsToGo(at, moves[card.Action()], i); cards < nearest {
					pick, nearest = n, cards
				}
			}
			rival.Registers[i] = hand[pick]
			hand = slices.Delete(hand, pick, pick+1)
		}
		at = j.after(at, moves[rival.Registers[i].Action()])
	}
}

// cardsToGo is the distance to the next flag after a move in the register of this index.
func (j *judge) cardsToGo(from spot, move scout.Move, register int) int {
	switch to := j.after(from, move); {
	case to.pose == scout.Gone:
		return scout.Unreachable
	case to.leg > from.leg:
		return 0
	default:
		return int(j.chart.distances[to.leg][(register+1)%board.PhaseCount][to.pose])
	}
}

// rehearsal plays whole rounds by the real rules.
type rehearsal struct {
	*judge
	robots [maxRivals + 1]factory.Robot
	events []factory.Event
}

// play prices the outcome for the first robot of the cast.
func (r *rehearsal) play(cast []factory.Robot) cost {
	robots := r.robots[:copy(r.robots[:], cast)]
	own := &robots[0]
	for phase := 1; phase <= board.PhaseCount; phase++ {
		r.events = factory.PlayPhase(r.chart.course, robots, phase, r.events[:0])
		if own.Status != factory.Racing {
			return r.leaving(spot{pose: scout.Gone, leg: own.NextFlag - 1}, phase)
		}
	}
	price, _ := r.settle(r.chart.spotOf(own))
	return price
}
