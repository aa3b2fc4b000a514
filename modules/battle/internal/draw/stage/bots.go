package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/ship"
)

const maxPoses = crew.MaxBots

// pose is where a bot is and what it is seen to do, in its ship's coordinates.
type pose struct {
	at, gaze pixel.Vec
	walking  bool
	// ahead are the squares of this phase that it has yet to reach.
	ahead []ship.Square
	// effort rises from 0 to 1 before a roll.
	effort float64
}

func (f *Field) pose(m *Moment, side battle.Side, bot int) pose {
	plan := f.Ships[side].Plan
	square := m.Before.Crews[side][bot].At
	p := pose{at: plan.Square(square)}
	for _, cue := range m.Cues {
		if cue.Event.Whose() != side {
			continue
		}
		switch e := cue.Event.(type) {
		case battle.Walked:
			if e.Bot == bot && len(e.Path) > 1 {
				square = e.Path[len(e.Path)-1]
				p.walk(plan, e.Path, m.Time)
			}
		case battle.BotBroke:
			if e.Bot == bot && m.Time > cue.At {
				p = pose{at: pixel.Lerp(plan.Square(e.From), plan.Square(e.To), art.Ease(art.Span(m.Time, cue.At, min(cue.At+slideTakes, 1))))}
			}
		case battle.Checked:
			if e.Bot == bot && m.Time < cue.At {
				p.effort = art.Span(m.Time, cue.At-windUp, cue.At)
			}
		}
	}
	if !p.walking && plan.Hull.Tile(square) == ship.Terminal {
		for face := range ship.Faces {
			if next, _ := plan.Hull.Step(square, face); plan.Hull.Tile(next) == ship.Machinery {
				p.gaze = cutaway.Outward(face)
			}
		}
	}
	return p
}

func (p *pose) walk(plan *cutaway.Plan, path []ship.Square, time float64) {
	steps := float64(len(path) - 1)
	gone := min(time/min(perSquare, (firstRoll+flight)/steps), steps)
	last := min(int(gone), len(path)-2)
	from, to := plan.Square(path[last]), plan.Square(path[last+1])
	p.at = pixel.Lerp(from, to, gone-float64(last))
	if p.walking = gone < steps; p.walking {
		p.gaze, p.ahead = to.Sub(from), path[last+1:]
	}
}

// BotAt returns where a bot is in the world.
func (f *Field) BotAt(m *Moment, side battle.Side, bot int) pixel.Vec {
	return f.Ships[side].World(f.pose(m, side, bot).at)
}

// standing returns where in the world a bot ends a phase.
func (f *Field) standing(script *Script, side battle.Side, bot int) pixel.Vec {
	return f.Ships[side].World(f.Ships[side].Square(script.After.Crews[side][bot].At))
}

// drawRoutes draws each walker's way on the floor. One that flees used markers is amber, like them.
func (f *Field) drawRoutes(c *art.Canvas, m *Moment, side battle.Side, poses []pose) {
	p := &f.Ships[side]
	p.Enter(c)
	defer c.Restore()
	for i, pose := range poses {
		bot := &m.After.Crews[side][i]
		if !pose.walking && bot.At == bot.Job.At || m.Broken(side, i) {
			continue
		}
		// Drawn from the goal back, the dashes lie still while the bot eats them up.
		var route []pixel.Vec
		for _, squares := range [][]ship.Square{bot.Route(p.Hull), pose.ahead} {
			for n := range squares {
				route = append(route, p.Square(squares[len(squares)-1-n]))
			}
		}
		color := cutaway.RoleColor(bot.Role)
		if bot.Reason.Cause == crew.UsedMarkers {
			color = art.Amber
		}
		route = append(route, pose.at)
		c.Dashes(route, 0.15, 0.25, 0, color.Scaled(0.9))
		c.Ring(route[0], 0.36, 0.1, color)
	}
}

var boltIcon = art.NewSprite(16, 16, func(p art.Pen) {
	p.Circle(8, 8, 7.2).PaintOutlined(art.Space, 1, art.White)
	p.Shape(9.4, 2.6, 4.4, 9, 7.6, 9, 6.6, 13.4, 11.6, 7, 8.4, 7).Paint(art.White)
})

// namesFrom is the zoom at which there is room for every bot's name.
const namesFrom = 30

func (f *Field) drawBots(u *ui.UI, m *Moment, side battle.Side, poses []pose) {
	p := &f.Ships[side]
	for i, pose := range poses {
		bot, at := &m.After.Crews[side][i], p.World(pose.at)
		look := cutaway.Bot{Role: bot.Role, Gaze: pose.gaze.Rotated(p.Angle), Broken: m.Broken(side, i)}
		color := cutaway.RoleColor(bot.Role)
		if pose.walking && !u.ReducedMotion {
			look.Tilt = 0.16 * math.Sin(m.Time/perSquare*2*math.Pi)
		}
		if !look.Broken {
			u.Glow(at, 1.25, art.Light(art.Fade(color, 0.4+0.5*pose.effort)))
		}
		if pose.effort > 0 {
			u.Arc(at, 0.85, -math.Pi/2, -math.Pi/2+2*math.Pi*pose.effort, 0.12, art.Mix(color, art.White, 0.5))
		}
		look.Draw(u.Canvas, at.Add(look.Gaze.Scaled(0.15*pose.effort)), cutaway.BotSize)
		if bot.State == crew.WaitingForPower && !pose.walking && !look.Broken {
			u.Sprite(boltIcon, art.Around(at.Add(pixel.V(0.55, -0.55)), 0.8, 0.8), art.Amber)
		}
		if u.Zoom() >= namesFrom {
			style := art.Strong.Sized(13 / u.Zoom()).Centred()
			tag := art.Around(at.Add(pixel.V(0, 0.7+style.Size*0.7)), style.Width(bot.Name)+style.Size*0.7, style.Size*1.3)
			u.Rounded(tag, style.Size*0.3, art.Space.Scaled(0.75))
			u.Text(tag.Centre(), bot.Name, style.In(art.Mix(color, art.White, 0.5)))
		}
	}
}

// Walking reports whether a bot is seen to be on its way.
func (f *Field) Walking(m *Moment, side battle.Side, bot int) bool {
	return f.pose(m, side, bot).walking
}
