package autobot

import (
	"math"
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

// unlocked is the damages that lock no register, from 0.
const unlocked = factory.FullHand - board.PhaseCount + 1

// optimum solves a lone robot's race to its end: over every hand that can be dealt, every order of its
// cards, damage, repairs, shutdowns and re-entry at the last flag. It errs in the robot's favour, since it
// has lives without end and never more than 4 damage.
type optimum struct {
	chart *Chart
	// bags[n] is every bag of n cards. less[n][i] lists, by action, the number of bag i less one such card, or -1.
	bags [factory.FullHand + 1][]bag
	less [factory.FullHand + 1][][factory.ActionCount]int
	odds [factory.FullHand + 1][]float32
	// ahead[leg][n] holds, by state and bag of n cards still to play, the rounds that follow this one.
	ahead [][board.PhaseCount][]float32
	// rounds[leg] holds the rounds to expect from the start of one, by state.
	rounds [][]float32
}

func state(s spot) int { return int(s.pose)*unlocked + s.damage }

func solve(chart *Chart) *optimum {
	legs, states := len(chart.course.Flags), chart.atlas.Poses()*unlocked
	o := &optimum{chart: chart, ahead: make([][board.PhaseCount][]float32, legs), rounds: make([][]float32, legs)}
	for n := range o.bags {
		o.number(n)
	}
	for leg := legs - 1; leg >= 1; leg-- {
		o.rounds[leg] = make([]float32, states)
		for i := range states {
			o.rounds[leg][i] = float32(chart.expected[leg][i/unlocked]) / float32(round)
		}
		for n := range board.PhaseCount {
			o.ahead[leg][n] = make([]float32, states*len(o.bags[n]))
		}
		for sweeps := 0; sweeps < 60 && o.sweep(leg) > 0.001; {
			sweeps++
		}
	}
	return o
}

func (o *optimum) number(n int) {
	o.bags[n] = bagsOf(n)
	var deals int64
	for _, b := range o.bags[n] {
		deals += b.deals()
	}
	for _, b := range o.bags[n] {
		less := [factory.ActionCount]int{-1, -1, -1, -1, -1, -1, -1}
		for action := range b {
			if smaller := b; b[action] > 0 {
				smaller[action]--
				less[action] = slices.Index(o.bags[n-1], smaller)
			}
		}
		o.less[n], o.odds[n] = append(o.less[n], less), append(o.odds[n], float32(b.deals())/float32(deals))
	}
}

// step plays a phase. If the robot leaves the board, it gives the rounds that follow this one.
func (o *optimum) step(s spot, phase int, action factory.Action) (to spot, rest float32, ended bool) {
	move := o.chart.atlas.Moves(phase, s.pose)[action]
	if move.To == scout.Gone {
		rest = o.entering(s.leg, factory.ReentryDamage)
		return s, rest, true
	}
	s.pose, s.damage = move.To, min(max(s.damage+int(move.Hits)-int(move.Mends), 0), unlocked-1)
	if o.chart.atlas.Flag(s.pose) == s.leg+1 {
		s.leg++
	}
	return s, 0, s.leg == len(o.rounds)
}

// entering is the rounds to expect from the flag before a leg, with the best facing.
func (o *optimum) entering(leg, damage int) (rounds float32) {
	rounds = math.MaxFloat32
	for _, d := range board.Dirs() {
		at := spot{pose: o.chart.atlas.Pose(o.chart.course.Flags[leg-1], d), damage: damage}
		rounds = min(rounds, o.rounds[leg][state(at)])
	}
	return rounds
}

// settle gives the rounds that follow one that ends on a spot, and whether to spend the next shut down.
func (o *optimum) settle(s spot) (rounds float32, down bool) {
	racing, resting, ended := o.rounds[s.leg][state(s)], float32(0), false
	s.damage = 0
	for phase := 1; phase <= board.PhaseCount && !ended; phase++ {
		s, resting, ended = o.step(s, phase, scout.Idle)
	}
	if !ended {
		resting = o.rounds[s.leg][state(s)]
	}
	return min(racing, 1+resting), 1+resting < racing
}

// fill gives, for each bag of n cards, the least that an order of them leaves.
func (o *optimum) fill(from spot, n int, out []float32) {
	for i := range out {
		out[i] = math.MaxFloat32
	}
	for action := range scout.Idle {
		to, rest, ended := o.step(from, board.PhaseCount+1-n, action)
		for i := range out {
			if smaller := o.less[n][i][action]; smaller >= 0 {
				if !ended {
					rest = o.ahead[to.leg][n-1][state(to)*len(o.bags[n-1])+smaller]
				}
				out[i] = min(out[i], rest)
			}
		}
	}
}

func (o *optimum) sweep(leg int) (change float32) {
	at := func(i int) spot { return spot{scout.Pose(i / unlocked), i % unlocked, leg} }
	for n, ahead := range o.ahead[leg] {
		for i := range o.rounds[leg] {
			if size := len(o.bags[n]); n == 0 {
				ahead[i], _ = o.settle(at(i))
			} else {
				o.fill(at(i), n, ahead[i*size:][:size])
			}
		}
	}
	// One more in front, for the cards that a bag does not have.
	var best [factory.FullHand + 1][]float32
	for n := range best {
		best[n] = append([]float32{math.MaxFloat32}, make([]float32, len(o.bags[n]))...)
	}
	for i, before := range o.rounds[leg] {
		size := factory.FullHand - at(i).damage
		o.fill(at(i), board.PhaseCount, best[board.PhaseCount][1:])
		for n := board.PhaseCount + 1; n <= size; n++ {
			of := best[n-1]
			for hand := range o.less[n] {
				least := float32(math.MaxFloat32)
				for _, smaller := range &o.less[n][hand] {
					if of[smaller+1] < least {
						least = of[smaller+1]
					}
				}
				best[n][hand+1] = least
			}
		}
		after := float32(1)
		for hand, odds := range o.odds[size] {
			after += odds * best[size][hand+1]
		}
		o.rounds[leg][i], change = after, max(change, after-before, before-after)
	}
	return change
}

// BenchmarkOptimum shows how little a lone robot can gain over best. Each figure is in per cent
// fewer rounds than the player of Bots'n'Scouts needs. Run it with -benchtime 1x; it takes minutes.
func BenchmarkOptimum(b *testing.B) {
	for name, original := range originals {
		b.Run(name, func(b *testing.B) {
			chart := surveyed(b, factorytest.Stock(b, "courses/"+name+".json"))
			least := solve(chart).entering(1, 0)
			mean := meanAlone(b, chart, Best, 10_000)
			b.ReportMetric(mean, "best-rounds")
			b.ReportMetric(float64(least), "optimum-rounds")
			b.ReportMetric(100-100*mean/original, "best-%")
			b.ReportMetric(100-100*float64(least)/original, "optimum-%")
		})
	}
}

func TestTheOptimumIsNoWorseThanBestAndNotFarBelow(t *testing.T) {
	strip := factorytest.Strip(t, "#B_B_B_B_B_B_B_B_B_B_B_B#", 1, 11, 3)
	for pos := range strip.Board.All() {
		strip.Board.SetSide(pos, board.North, board.Side{Wall: true})
		strip.Board.SetSide(pos, board.South, board.Side{Wall: true})
	}
	strip.Board.SetSide(board.Pos{X: 6, Y: 1}, board.North, board.Side{Laser: 1})
	chart := Survey(&strip)
	least := solve(chart).entering(1, 0)
	if mean := meanAlone(t, chart, Best, 300); float64(least) > 1.02*mean || float64(least) < 0.95*mean {
		t.Errorf("the optimum is %.2f rounds, and best needs %.2f", least, mean)
	}
}
