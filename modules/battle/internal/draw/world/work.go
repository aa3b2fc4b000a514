package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

// drawDeckEffect draws what a cue looks like on one ship's deck, if anything.
func drawDeckEffect(u *ui.UI, m *stage.Moment, id ecs.ID, cue *stage.Cue, age float64) {
	hull, progress := m.Model(id), age/fades
	if age < -stage.Flight || age > 2*fades {
		return
	}
	drawBoarding(u, m, id, cue, age)
	if cue.Event.Where() != id {
		return
	}
	switch e := cue.Event.(type) {
	case battle.Checked:
		drawWork(u, m, &e, cue.Seed, age)
	case battle.MarkerCleared:
		drawPickUp(u, m, &e, cue.Seed, age)
	case battle.PowerMoved:
		particle.Flash(u.Canvas, hull.Room(e.Engine).At(0.5, 0.75), 2.6, art.Blue.Scaled(0.35), (age+stage.Flight)/fades)
	case battle.Repaired:
		particle.Ripple(u.Canvas, hull.Room(e.Module).Centre(), 3, 0.16, art.Blue, progress)
	case battle.Sealed:
		particle.Ripple(u.Canvas, hull.Room(e.Module).Centre(), 3, 0.16, palette.Frost, progress)
	case battle.Sabotaged:
		hitFlames.Burst(u, hull.Room(e.Module).Centre(), cue.Seed, progress)
	case battle.FireSpread:
		at := pixel.Lerp(hull.Room(e.From).Centre(), hull.Room(e.To).Centre(), art.EaseOut(progress*2))
		particle.Flash(u.Canvas, at, 3, art.Orange, progress)
	case battle.BotBroke:
		weldSparks.Burst(u, hull.Square(e.From), cue.Seed, progress)
		particle.Flash(u.Canvas, hull.Square(e.From), 1.8, art.Amber, progress)
	case battle.BotRevived:
		particle.Ripple(u.Canvas, m.Pose(e.Bot).At, 2, 0.14, art.White, progress)
	}
}

// drawWork draws a bot's tool in use, and the marker that it leaves.
func drawWork(u *ui.UI, m *stage.Moment, roll *battle.Checked, seed int, age float64) {
	hull, progress := m.Model(roll.Ship), age/fades
	at := hull.Square(roll.Job.At)
	way := at.To(hull.Room(roll.Module).Centre())
	switch roll.Job.Action {
	case crew.Scan, crew.ECM:
		if roll.Success {
			particle.Ripple(u.Canvas, at, 3.6, 0.12, art.Green.Scaled(0.7), progress)
		}
	case crew.Douse:
		spray := foam
		spray.Heading = way.Angle()
		spray.Burst(u, at.Add(way.Unit()), seed, (age+0.1)/0.5)
	case crew.Repair, crew.Seal, crew.Revive, crew.Rebuild, crew.Sabotage:
		pose := m.Pose(roll.Bot)
		tip := pose.At.Add(art.Polar(1, pose.Facing))
		particle.Flash(u.Canvas, tip, 1.6, palette.Frost, (age+0.08)/0.3)
		weldSparks.Burst(u, tip, seed, (age+0.08)/fades)
	}
	if !roll.Job.Action.UsesMarkers() {
		return
	}
	// The marker is tossed from the console, and lands as the roll is made.
	spot := hull.MarkerSpot(roll.Module, roll.Check.Markers)
	if tossed := 1 + age/0.1; tossed > 0 && tossed < 1 {
		size := deck.MarkerSize * (0.5 + 0.5*tossed + 0.6*art.Pulse(tossed))
		u.Sprite(deck.Marker, art.Around(pixel.Lerp(at, spot, tossed), size, size), art.White)
	}
	particle.Ripple(u.Canvas, spot, 1.1, 0.1, art.Amber, progress)
}

// drawPickUp has a bot draw a marker in, hold it high, and crush it.
func drawPickUp(u *ui.UI, m *stage.Moment, e *battle.MarkerCleared, seed int, age float64) {
	const drawnIn, crushed = 0.2, 0.42
	pose := m.Pose(e.Bot)
	if age < 0 || pose.Ship != e.Ship {
		return
	}
	spot := m.Model(e.Ship).MarkerSpot(e.Module, m.Ship(e.Ship).Modules[e.Module].UsedMarkers)
	held := pose.At.Add(art.Polar(1.1, -u.Angle()-math.Pi/2))
	if age < crushed {
		at, size := pixel.Lerp(spot, held, art.Ease(age/drawnIn)), deck.MarkerSize*(1+0.6*art.Overshoot(age/drawnIn))
		u.Glow(at, 2.4, art.Light(art.Amber.Scaled(0.7)))
		u.Sprite(deck.Marker, art.Around(at, size, size), art.White)
	}
	weldSparks.Burst(u, held, seed, (age-crushed)/0.3)
	particle.Ripple(u.Canvas, held, 2, 0.16, art.Amber, (age-crushed)/0.3)
}
