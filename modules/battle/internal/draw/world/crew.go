package world

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

var boltIcon = art.NewSprite(16, 16, func(p art.Pen) {
	p.Circle(8, 8, 7.2).PaintOutlined(art.Space, 1, art.White)
	p.Shape(9.4, 2.6, 4.4, 9, 7.6, 9, 6.6, 13.4, 11.6, 7, 8.4, 7).Paint(art.White)
})

func (v *View) drawCrew(u *ui.UI, m *stage.Moment, id ecs.ID) {
	poses := m.Aboard(id)
	v.drawAlarm(u, m, id)
	for i := range poses {
		if !v.secret(poses[i].Bot.Home) && m.Time <= 1 {
			drawRoute(u.Canvas, m.Model(id).Plan, &poses[i])
		}
	}
	upright := -u.Angle()
	for i := range poses {
		pose := poses[i]
		if u.ReducedMotion {
			pose.Hop, pose.Rolled = 0, 0
			if pose.Effort == 0 {
				pose.Hands = bots.Resting
			}
		}
		u.Save()
		u.Fade(pose.Solid)
		if pose.Effort > 0 {
			u.Glow(pose.At, 1.9, art.Light(palette.Role(pose.Role).Scaled(0.5*pose.Effort)))
		}
		pose.Draw(u.Canvas, pose.At)
		badge := art.Around(pose.At.Add(art.Polar(0.95, upright-math.Pi/4)), 0.9, 0.9)
		open := !v.secret(pose.Bot.Home) && m.Time <= 1
		if open && pose.State == crew.WaitingForPower {
			u.SpriteTurned(boltIcon, badge, upright, art.Amber)
		} else if open && pose.State == crew.Walking && pose.Bot.Reason.Cause == crew.UsedMarkers {
			u.Sprite(deck.Marker, badge, art.White)
			slash := art.Polar(0.42, upright+2.4)
			u.Line(badge.Centre().Add(slash), badge.Centre().Sub(slash), 0.17, art.Space)
		}
		u.Restore()
	}
	for i := range poses {
		drawScuffle(u, m, &poses[i])
		drawWounds(u, &poses[i], m.Ship(id).Rules.BreakingWounds)
	}
}

// drawRoute draws a walker's way on the floor. One that leads away from used markers is amber, like them, and shines.
func drawRoute(c *art.Canvas, plan deck.Plan, pose *stage.Pose) {
	if !pose.State.Walks() || pose.Bot.Ship != pose.Ship {
		return
	}
	// Drawn from the goal back, the dashes lie still while the bot eats them up.
	var route []pixel.Vec
	for _, squares := range [][]ship.Square{pose.Bot.Route(plan.Hull), pose.Ahead} {
		for _, square := range slices.Backward(squares) {
			route = append(route, plan.Square(square))
		}
	}
	if len(route) == 0 {
		return
	}
	route = append(route, pose.At)
	color, width := palette.Role(pose.Role).Scaled(0.8), 0.12
	if pose.Bot.Reason.Cause == crew.UsedMarkers {
		color, width = art.Amber, 0.2
		c.Glow(route[0], 1.6, art.Light(art.Amber.Scaled(0.55)))
	}
	c.Dashes(route, width, 0.25, 0, color)
	c.Ring(route[0], 0.4, width*0.8, color)
}
