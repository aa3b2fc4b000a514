package debrief

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

// EnoughRuns is how many play-outs a phase needs before its odds are worth showing.
const EnoughRuns = 24

// Futures are the odds after each phase of a battle and, after a what-if, of the battle that it left.
type Futures struct {
	Present, First []odds.Tally
	Fork           int
}

// FuturesOf returns the odds found so far.
func FuturesOf(t *timeline.Timeline, live *odds.Live) Futures {
	f := Futures{Present: live.Curve(t), Fork: t.Fork}
	if t.Parent != nil {
		f.First = live.Curve(t.Parent)
	}
	return f
}

// Phases returns the length of the longer future.
func (f Futures) Phases() int { return max(len(f.Present), len(f.First)) - 1 }

// Draw charts the odds over so many phases. The left ship's chance fills the chart from
// below and the right ship's from above; what lies between is the chance of a draw.
func (f Futures) Draw(u *ui.UI, r art.Rect, phases int) {
	u.Fill(r, ui.Sunken)
	left, right := chances(f.Present, team.Left), chances(f.Present, team.Right)
	for i := 1; i < len(left); i++ {
		if math.IsNaN(left[i-1] + left[i]) {
			continue
		}
		from, to := float64(i-1)/float64(phases), float64(i)/float64(phases)
		band := func(edge, first, last float64, color pixel.RGBA) {
			shade := [3]pixel.RGBA{color, color, color}
			u.Triangle([3]pixel.Vec{r.At(from, edge), r.At(to, edge), r.At(to, last)}, shade)
			u.Triangle([3]pixel.Vec{r.At(from, edge), r.At(to, last), r.At(from, first)}, shade)
		}
		band(1, 1-left[i-1], 1-left[i], palette.Side(team.Left).Scaled(0.3))
		band(0, right[i-1], right[i], palette.Side(team.Right).Scaled(0.24))
	}
	lines := []ui.Series{{Values: left, Color: palette.Side(team.Left)}}
	if f.First != nil {
		first := chances(f.First, team.Left)
		for i := range f.Fork {
			first[i] = math.NaN()
		}
		lines = append(lines, ui.Series{Values: first, Color: art.Amber, Dashed: true})
	}
	u.LineChart(r, phases, 1, lines...)
}

func chances(curve []odds.Tally, side team.Side) []float64 {
	values := make([]float64, len(curve))
	for i, tally := range curve {
		values[i] = tally.Rate(side)
		if tally.Runs < EnoughRuns {
			values[i] = math.NaN()
		}
	}
	return values
}
