package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
)

// fades is how long most effects last, in phases.
const fades = 0.35

// drawEffect draws what one cue looks like at an age.
func (f *Field) drawEffect(u *ui.UI, script *Script, cue *Cue, age float64) {
	if shot, ok := cue.Event.(battle.CannonFired); ok {
		f.drawShot(u.Canvas, script, cue, shot, age)
	}
	if age < 0 || age > fades {
		return
	}
	// Sparks have dice of their own, keyed so that a replay looks the same.
	b := burst{u, dice.New(0, script.After.Played, cue.Index, 0), age / fades}
	side := cue.Event.Whose()
	botAt := func(side battle.Side, bot int) pixel.Vec { return f.standing(script, side, bot) }
	switch e := cue.Event.(type) {
	case battle.Blow:
		f.drawBlow(b, &e)
	case battle.Checked:
		if at := botAt(side, e.Bot); e.Job.Action == crew.Scan && e.Success {
			b.ripple(at, 4, art.Green.Scaled(0.7))
		} else if e.Job.Action == crew.Repair {
			b.sparks(at, 2, 8, art.Amber)
		}
		if e.Job.Action.UsesMarkers() {
			b.ripple(f.Ships[side].MarkerSpot(e.Module, e.Check.Markers), 1.1, art.Amber)
		}
	case battle.MarkerCleared:
		b.lift(f.Ships[side].MarkerSpot(e.Module, 0), botAt(side, e.Bot))
	case battle.MarkersRemoved:
		for _, module := range f.Ships[side].Hull.Modules {
			for n := range script.Before.Ships[side].Modules[module.ID].UsedMarkers {
				spot := f.Ships[side].MarkerSpot(module.ID, n)
				b.lift(spot, spot.Sub(pixel.V(0, 1.6)))
			}
		}
	case battle.PowerMoved:
		b.flash(f.RoomCentre(side, e.Engine), 2.6, art.Blue.Scaled(0.5))
	case battle.Repaired:
		b.ripple(f.RoomCentre(side, e.Module), 3, art.Blue)
	case battle.FireOut:
		b.sparks(f.RoomCentre(side, e.Module), 2.4, 12, art.Quiet)
	case battle.FireSpread:
		b.flash(pixel.Lerp(f.RoomCentre(side, e.From), f.RoomCentre(side, e.To), min(b.progress*3, 1)), 2.5, art.Orange)
	case battle.BotBroke:
		b.sparks(f.Ships[side].World(f.Ships[side].Square(e.From)), 2, 10, art.White)
	case battle.BotRevived:
		b.ripple(botAt(side, e.Bot), 1.8, art.White)
	case battle.JumpProgrammed:
		b.ripple(f.Ships[side].Centre, f.Area(side).H/2, art.Violet)
	case battle.MissileExpired:
		b.sparks(spotIn(script.After, side, e.Missile, e.Hex), 1.6, 8, art.Quiet)
	case battle.MissileJammed:
		at := spotIn(script.After, side, e.Missile, e.Hex)
		u.Dashes([]pixel.Vec{botAt(side.Other(), e.Bot), at}, 0.14, 0.5, age*20, art.Fade(art.Green, 1-b.progress))
		b.ripple(at, 3, art.Green)
		b.ripple(at, 1.8, art.Green)
		b.sparks(at, 2.4, 12, art.Amber)
	}
}

func (f *Field) drawBlow(b burst, blow *battle.Blow) {
	p := &f.Ships[blow.Side]
	if len(blow.Dropped) > 0 {
		f.drawFlare(b, blow)
	}
	if len(blow.Hits) == 0 {
		p.Enter(b.u.Canvas)
		b.u.Loop(p.Armour, 0.5, art.Fade(art.Orange, 1-b.progress))
		b.u.Restore()
	}
	for i, hit := range blow.Hits {
		room, size := f.RoomCentre(blow.Side, hit.Module), 1.5+0.5*float64(hit.Die)
		if i == 0 && blow.Source != battle.ByFire {
			b.sparks(room, size*1.5, 8+3*hit.Die, art.Amber)
			b.ripple(room, size*1.2, art.Orange)
		}
		b.u.Fill(p.WorldRect(p.Room(hit.Module)), art.Fade(art.Orange, 0.5*(1-b.progress)))
		b.flash(room, size, art.Amber)
	}
}

// drawFlare lights the shield up where a shot came through it.
func (f *Field) drawFlare(b burst, blow *battle.Blow) {
	p := &f.Ships[blow.Side]
	spot := p.Wall(blow.Line[0], blow.Face).Add(cutaway.Outward(blow.Face).Scaled(5))
	p.Enter(b.u.Canvas)
	defer b.u.Restore()
	for i, from := range p.Shield {
		to := p.Shield[(i+1)%len(p.Shield)]
		if near := 1 - art.Span(pixel.Lerp(from, to, 0.5).Sub(spot).Len(), 2, 13); near > 0 {
			b.u.Line(from, to, 0.2+0.3*near*float64(len(blow.Dropped)), art.Light(art.Fade(art.Mix(art.Green, art.White, 0.3), near*(1-b.progress))))
		}
	}
}

// burst draws the parts of an effect that has run for the share progress of its time.
type burst struct {
	u        *ui.UI
	dice     dice.Stream
	progress float64
}

// spread rushes outwards and then slows.
func (b burst) spread() float64 {
	left := 1 - b.progress
	return 1 - left*left*left
}

func (b burst) flash(at pixel.Vec, radius float64, color pixel.RGBA) {
	left := 1 - b.progress
	b.u.Glow(at, radius*(0.6+0.6*b.spread()), art.Light(art.Fade(color, left)))
	b.u.Glow(at, radius*0.55, art.Light(art.Fade(art.White, left*left*float64(color.A))))
}

func (b burst) ripple(at pixel.Vec, radius float64, color pixel.RGBA) {
	b.u.Ring(at, radius*(0.3+0.7*b.spread()), 0.13, art.Fade(color, 1-b.progress))
}

func (b burst) sparks(at pixel.Vec, reach float64, count int, color pixel.RGBA) {
	if b.u.ReducedMotion {
		return
	}
	for range count {
		way := art.Polar(reach*(0.35+0.65*share(&b.dice)), 2*math.Pi*share(&b.dice))
		head := b.spread()
		b.u.Line(at.Add(way.Scaled(max(head-0.2*(1-b.progress)-0.03, 0))), at.Add(way.Scaled(head)), 0.11, art.Fade(color, 1-b.progress*b.progress))
	}
}

// lift carries a used marker away.
func (b burst) lift(from, to pixel.Vec) {
	b.u.Sprite(cutaway.Marker, art.Around(pixel.Lerp(from, to, b.spread()), cutaway.MarkerSize, cutaway.MarkerSize), art.Fade(art.White, 1-b.progress))
}

// share rolls a number from 0 to 1.
func share(rolls *dice.Stream) float64 { return float64(rolls.IntN(1<<16)) / (1 << 16) }
