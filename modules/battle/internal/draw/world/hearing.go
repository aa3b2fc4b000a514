package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/sound"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// Hear sounds a cue from where it is seen. What bots do is only heard from a deck that shows.
func (v *View) Hear(mixer *audio.Mixer, m *stage.Moment, cue *stage.Cue) {
	if signal := signalOf(cue.Event); signal != nil || cue.Event.Where() == 0 {
		mixer.Play(signal)
		return
	}
	id := cue.Event.Where()
	pan := func(at pixel.Vec) float64 {
		return pixel.Clamp((at.X-v.Screen.Centre().X)/max(v.Screen.W, 1)*1.7, -0.9, 0.9)
	}
	jump, jumped := cue.Event.(battle.Teleported)
	if jumped && jump.To.Ship != m.After.Bot(jump.Bot).Home {
		mixer.PlayFrom(sound.Alarm, audio.Place{Pan: pan(v.outside(m, jump.To.Ship)), Distance: 0.2})
	}
	if inside := soundAboard(cue.Event); inside != nil {
		if at, zoom := v.Spot(m, id, pixel.ZV); zoom > 0 || v.rig.riding == id {
			mixer.PlayFrom(inside, audio.Place{Pan: pan(at), Distance: 0.35 * (1 - art.Span(zoom, readableAt, 30))})
		}
		return
	}
	// The listener hovers over the middle of the view, the higher the more of the world it shows.
	at, height := v.outside(m, id), v.Screen.W/max(v.Camera.Zoom, farthest)/4
	distance := math.Hypot(m.Placement(id).At.To(v.Camera.Centre).Len(), height) / (16 * stage.HexPitch)
	mixer.PlayFrom(soundInSpace(m, cue.Event), audio.Place{Pan: pan(at), Distance: distance})
}

func either(first bool, a, b *audio.Cue) *audio.Cue {
	if first {
		return a
	}
	return b
}

func signalOf(event battle.Event) *audio.Cue {
	switch e := event.(type) {
	case battle.RoundBegan:
		return sound.Round
	case battle.OrdersGiven, battle.Dispatched, battle.CourseFlown:
		return sound.Order
	case battle.DoctrineFailed, battle.Refused:
		return sound.Fault
	case battle.ObjectiveDecided:
		return either(e.Met, sound.Revive, sound.Fault)
	case battle.Ended:
		return sound.End
	}
	return nil
}

func soundAboard(event battle.Event) *audio.Cue {
	switch e := event.(type) {
	case battle.SetOut:
		return sound.SetOut
	case battle.Walked:
		return sound.Roll
	case battle.Checked:
		return either(e.Success, sound.Success, sound.Failure)
	case battle.MarkerCleared:
		return sound.Marker
	case battle.MarkersRemoved:
		return sound.Sweep
	case battle.ScanGained:
		return sound.Scan
	case battle.PowerRequested:
		return sound.Request
	case battle.PowerWithdrawn:
		return sound.Withdraw
	case battle.PowerMoved:
		return sound.Power
	case battle.PowerChanged:
		return either(e.Why == battle.Restarted, sound.Power, sound.Drain)
	case battle.OOCChanged:
		return either(e.After > e.Before, sound.Lurch, sound.Steady)
	case battle.FireSpread:
		return sound.Fire
	case battle.FireOut:
		return sound.Douse
	case battle.Repaired, battle.Sealed, battle.Reloaded:
		return sound.Repair
	case battle.BotBroke, battle.BotLost:
		return sound.Break
	case battle.BotRevived:
		return sound.Revive
	case battle.Fought:
		return sound.Brawl
	case battle.Sabotaged:
		return sound.Sabotage
	}
	return nil
}

var shotSounds = [ship.Kinds]*audio.Cue{ship.Cannon: sound.Cannon, ship.Lance: sound.Lance, ship.IonCannon: sound.Ion}

func soundInSpace(m *stage.Moment, event battle.Event) *audio.Cue {
	switch e := event.(type) {
	case battle.Sailed:
		return sound.Sail
	case battle.Steered:
		return sound.Steer
	case battle.Jinked:
		return sound.Jink
	case battle.JumpProgrammed:
		return sound.Jump
	case battle.Fired:
		return shotSounds[m.Ship(e.Ship).Hull.Modules[e.Weapon].Kind]
	case battle.FlakFired:
		return sound.Flak
	case battle.MissileLaunched:
		return sound.Launch
	case battle.MissileMoved:
		return sound.Track
	case battle.MissileAttacked:
		return sound.FlyBy
	case battle.MissileExpired:
		return sound.Fizzle
	case battle.MissileJammed, battle.Ionised:
		return sound.Jam
	case battle.Teleported:
		return sound.Teleport
	case battle.Blow:
		return soundOfBlow(&e)
	case battle.HullChecked:
		return either(e.Risk > 0, sound.Creak, nil)
	case battle.Arrived:
		return sound.Warp
	case battle.Retired:
		return either(e.Fate == ship.Destroyed, sound.Explosion, either(e.Fate == ship.WarpedOut, sound.Warp, sound.Creak))
	}
	return nil
}

func soundOfBlow(blow *battle.Blow) *audio.Cue {
	const heavyFrom = 9
	switch {
	case blow.HullDamage >= heavyFrom || blow.Source == battle.ByCrash:
		return sound.HeavyBlow
	case len(blow.Soaked) > 0:
		return sound.Armoured
	case len(blow.Dropped) > 0:
		return sound.Shielded
	case len(blow.Line) > 0:
		return sound.Blow
	}
	return sound.Fire
}
