package world

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// intruders returns how many able boarders are seen on a ship, and the colour of their side.
func intruders(m *stage.Moment, id ecs.ID) (count int, color pixel.RGBA) {
	away := func(b crew.Bot) bool { return b.Ship == id && b.Away() }
	if !slices.ContainsFunc(m.Before.Bots, away) && !slices.ContainsFunc(m.After.Bots, away) {
		return 0, color // which spares the poses of a ship whose deck is not seen
	}
	for _, pose := range m.Aboard(id) {
		if pose.Stranger.A > 0 && pose.State.Able() {
			count, color = count+1, pose.Stranger
		}
	}
	return count, color
}

// alarm swells and sinks once a second, between a half and 1. In a hurry it would flicker, and so stays lit.
func (v *View) alarm(u *ui.UI, m *stage.Moment) float64 {
	if v.Hurried {
		return 1
	}
	return 0.75 + 0.25*math.Cos(2*math.Pi*idleTime(u, m))
}

// drawAlarm lights the rooms that boarders stand in, in their colour.
func (v *View) drawAlarm(u *ui.UI, m *stage.Moment, id ecs.ID) {
	var lit [ship.MaxModules]bool
	hull := m.Model(id)
	for _, pose := range m.Aboard(id) {
		room := hull.RoomAt(pose.At)
		if pose.Stranger.A == 0 || !pose.State.Able() || room == ship.NoModule || lit[room] {
			continue
		}
		lit[room] = true
		u.Fill(hull.Room(room).Inset(0.2), art.Space.Scaled(0.4))
		u.Border(hull.Room(room).Inset(0.2), 0.2, 0.16, pose.Stranger.Scaled(v.alarm(u, m)))
	}
}

// drawIntruderSign says, with its middle at a point of the screen, how many boarders a ship has, if any.
func (v *View) drawIntruderSign(u *ui.UI, m *stage.Moment, id ecs.ID, at pixel.Vec) {
	count, color := intruders(m, id)
	if count == 0 {
		return
	}
	text, style := u.T("sign.boarders", "count", lang.N(count)), art.Strong.Sized(13).Centred().In(art.Space)
	sign := art.Around(at, style.Width(text)+14, 18)
	u.Cover(sign)
	u.Rounded(sign, 9, palette.Shaded(color, 0.6+0.4*v.alarm(u, m)))
	u.Text(at, text, style)
}

// drawBeam draws the tether along which a bot crosses space. The bot arrives at age 0.
func drawBeam(u *ui.UI, m *stage.Moment, e *battle.Teleported, age float64) {
	const crossing, lingers = 0.24, 0.3
	end := func(place crew.Place) pixel.Vec {
		return m.Placement(place.Ship).World(m.Model(place.Ship).Square(place.At))
	}
	from, to := end(e.From), end(e.To)
	gone, strength := art.Ease(1+age/crossing), art.Span(age, -crossing-0.05, -crossing)*(1-art.Span(age, 0, lingers))
	if strength <= 0 {
		return
	}
	width, aside := max(0.5, 4/u.Zoom()), from.To(to).Unit().Normal()
	for _, strand := range [...]float64{-1, 1} {
		var knots [25]art.Knot
		for i := range knots {
			share := float64(i) / float64(len(knots)-1)
			twist := strand * 1.6 * math.Sin(14*share-10*idleTime(u, m)+float64(e.Bot)) * art.Pulse(share)
			color := art.Light(art.Violet.Scaled(strength * (0.25 + 0.75*art.Pulse(share))))
			knots[i] = art.Knot{At: pixel.Lerp(from, to, share).Add(aside.Scaled(twist)), Width: width, Color: color}
		}
		u.Ribbon(knots[:]...)
	}
	if age < 0 {
		at := pixel.Lerp(from, to, gone)
		u.Glow(at, 5*width, art.Light(palette.Role(m.After.Bot(e.Bot).Role)))
		u.Glow(at, 2*width, art.Light(art.White))
	}
}

var motes = particle.Spray{Count: 12, Reach: 2.4, Size: 0.07, Color: art.White, Cooled: art.Violet}

// drawBoarding draws, on one ship's deck, a bot that leaves or lands there, or strikes a blow.
func drawBoarding(u *ui.UI, m *stage.Moment, id ecs.ID, cue *stage.Cue, age float64) {
	switch e := cue.Event.(type) {
	case battle.Teleported:
		for _, place := range [...]crew.Place{e.From, e.To} {
			if place.Ship == id {
				drawPortal(u, m.Model(id).Square(place.At), cue.Seed, age)
			}
		}
	case battle.Fought:
		from, to := m.Pose(e.Bot), m.Pose(e.Foe)
		if from.Ship != id || to.Ship != id {
			return
		}
		aim := to.At
		if !e.Hit {
			aim = aim.Add(from.At.To(to.At).Unit().Rotated(0.9).Scaled(1.3))
		}
		fist := from.At.Add(from.At.To(aim).Unit().Scaled(0.6))
		drawArc(u, fist, aim, cue.Seed, palette.Side(from.Bot.Team), (age+0.03)/0.16)
		if e.Hit {
			particle.Ripple(u.Canvas, aim, 1.3, 0.14, palette.Side(from.Bot.Team), age/0.16)
			weldSparks.Burst(u, aim, cue.Seed, age/fades)
		}
	}
}

// drawPortal draws rings that close on a square, and burst at age 0.
func drawPortal(u *ui.UI, at pixel.Vec, seed int, age float64) {
	for ring := range 2 {
		closing := 1 + (age+0.04*float64(ring))/0.13
		if closing > 0 && closing < 1 {
			u.Ring(at, 2.2-1.7*closing, 0.1, art.Violet.Scaled(closing))
		}
	}
	u.Glow(at, 2, art.Light(art.Violet.Scaled(0.45*art.Pulse((age+0.15)/0.4))))
	motes.Burst(u, at, seed, age/fades)
}

// drawScuffle keeps sparks flying between two bots that are at grips, while neither strikes.
func drawScuffle(u *ui.UI, m *stage.Moment, pose *stage.Pose) {
	if pose.State != crew.Fighting || m.After.Bot(pose.Bot.Job.Target) == nil || u.ReducedMotion {
		return
	}
	foe := m.Pose(pose.Bot.Job.Target)
	if foe.Ship != pose.Ship || !foe.State.Able() || foe.At.To(pose.At).Len() > deck.RoomSize {
		return
	}
	beat, age := math.Modf(1.3*m.Seconds() + noise.Hash(int(pose.Bot.ID), 1))
	fist := pose.At.Add(art.Polar(0.7, pose.Facing))
	drawArc(u, fist, foe.At, int(beat), palette.Side(pose.Bot.Team).Scaled(0.6), 2*age)
	weldSparks.Burst(u, pixel.Lerp(fist, foe.At, 0.5), int(beat)+int(pose.Bot.ID), 1.4*age)
}

// drawWounds puts a bar over a wounded bot, with a piece for each blow that it can still take.
func drawWounds(u *ui.UI, pose *stage.Pose, breaking int) {
	if pose.Wounds == 0 || !pose.State.Able() {
		return
	}
	u.Save()
	u.Transform(pose.At, 1, -u.Angle())
	bar := art.R(-0.5, -0.95, 1, 0.18)
	u.Fill(bar.Inset(-0.04), art.Space)
	for i := range breaking - pose.Wounds {
		u.Fill(bar.Column(i, breaking, 0.1), art.Orange)
	}
	u.Restore()
}
