package voyage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// drawTerrain strews the sector's own terrain between the columns.
func (s *screen) drawTerrain(u *ui.UI, c *chart) {
	u.Save()
	defer u.Restore()
	rolls := noise.Seeded(s.v.Sector + 3)
	for column := range c.stops[len(c.stops)-1].Column {
		seed := column + 10*s.v.Sector
		at := pixel.V(c.x(float64(column)+0.5), c.area.At(0, 0.08+0.82*float64(column%2)).Y+rolls.Between(-8, 8))
		switch terrain := s.v.Region().Terrain; {
		case terrain == space.Asteroids:
			sky.Asteroid(u.Canvas, at, rolls.Between(10, 24)*c.zoom, seed, s.clock)
		case terrain == space.Nebulae:
			sky.Nebula(u.Canvas, at, rolls.Between(50, 80)*c.zoom, seed, s.clock, 0.8)
		case column%3 == 0:
			sky.Planet(u.Canvas, at, rolls.Between(20, 32)*c.zoom, seed)
		}
	}
}

func (s *screen) drawWays(u *ui.UI, c *chart) {
	for from := range c.stops {
		for _, to := range c.stops[from].Next {
			way := []pixel.Vec{c.at(from), c.at(to)}
			_, offered := s.course(to)
			switch {
			case from == s.v.At && offered:
				u.Dashes(way, 2.5, 7, s.clock*14, art.Cyan)
			case c.stops[from].Visited && c.stops[to].Visited:
				u.Path(way, 2, art.Cyan.Scaled(0.4))
			case c.stops[from].Column > s.v.Here().Column:
				u.Path(way, 1.2, art.Ink.Scaled(0.26))
			}
		}
	}
	for _, to := range s.v.Detours(s.v.At) {
		if o, offered := s.course(to); offered && o.Open() {
			// It bows out to the left, clear of the names.
			from, goal := c.at(s.v.At), c.at(to)
			var way []pixel.Vec
			for step := range 13 {
				along := float64(step) / 12
				way = append(way, pixel.Lerp(from, goal, along).Sub(pixel.V(68*c.zoom*math.Sin(along*math.Pi), 0)))
			}
			u.Dashes(way, 1.5, 4, s.clock*8, art.Amber)
			tag := art.Around(way[6], 46, 20)
			u.Box(tag, 10, art.Space, art.Amber)
			u.Sprite(leadIcon, art.Around(tag.At(0.28, 0.5), 12, 12), art.Amber)
			u.Text(tag.At(0.66, 0.5), "−1", art.Strong.Sized(13).In(art.Amber).Centred())
		}
	}
}

// flown returns how much of its flight the ship has made, from 0 to 1.
func (s *screen) flown() float64 { return art.Ease(1 - s.flight.left/flightSeconds) }

// drawRecall draws the front of the chase, which lies further back for each jump of lead.
func (s *screen) drawRecall(u *ui.UI, c *chart, r art.Rect) {
	column := float64(s.v.Here().Column)
	if s.flight.left > 0 {
		from := float64(c.stops[s.flight.from].Column)
		column = from + (column-from)*s.flown()
	}
	front := max(c.x(column-0.62-0.42*float64(max(s.v.Lead, 0))), r.X+34)
	glow, haze := art.Red.Scaled(0.3), art.RGB(0x3a0812).Scaled(0.3)
	u.Fill(art.R(r.X, r.Y, front-r.X, r.H), haze)
	top, foot, back := pixel.V(front, r.Y), pixel.V(front, r.Bottom()), pixel.V(-130, 0)
	u.Triangle([3]pixel.Vec{top, foot, top.Add(back)}, [3]pixel.RGBA{glow, glow})
	u.Triangle([3]pixel.Vec{foot, top.Add(back), foot.Add(back)}, [3]pixel.RGBA{glow})
	u.Line(top, foot, 1.5, art.Red.Scaled(0.8))
	hunter := model.Of(ship.Class("scout"), team.Right)
	for i := range 5 {
		at := pixel.V(front-18-12*float64(i%2)+3*math.Sin(s.clock+float64(2*i)), c.area.At(0, 0.17+0.17*float64(i)).Y)
		hunter.Portrait(u, art.Around(at, 26*c.zoom, 26*c.zoom), model.BowRight, &model.Look{Thrust: 14})
	}
	u.Text(pixel.V(r.X+ui.Gap, r.Y+14), u.T("voyage.recall"), art.Strong.Sized(13).In(art.Red))
}

func (s *screen) drawFleetOnMap(u *ui.UI, c *chart) {
	at, angle, thrust := c.at(s.v.At), float64(model.BowRight), 5.0
	if s.flight.left > 0 {
		from := c.at(s.flight.from)
		turn := min(1, 2*art.Pulse(s.flown()))
		at, angle, thrust = pixel.Lerp(from, at, s.flown()), angle+from.To(at).Angle()*turn, thrust+30*turn
	}
	u.Glow(at, 52*c.zoom, art.Light(art.Cyan.Scaled(0.28)))
	for i := range s.v.Escorts {
		beside := at.Add(pixel.V(-34, float64(2*i-1)*28).Scaled(c.zoom))
		box := art.Around(beside, 28*c.zoom, 28*c.zoom)
		model.Of(s.v.Escorts[i].Hull, team.Left).Portrait(u, box, model.BowRight, &model.Look{Thrust: thrust})
	}
	u.Save()
	u.Transform(at, 1, angle-model.BowRight)
	look := &model.Look{Thrust: thrust, Look: deck.Look{Time: s.clock}}
	model.Of(s.v.Ship.Hull, team.Left).Portrait(u, art.Around(pixel.ZV, 62*c.zoom, 62*c.zoom), model.BowRight, look)
	u.Restore()
}
