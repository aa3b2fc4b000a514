package stage

import (
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/battle"
)

func glide(wave audio.Wave, from, to, length, gain float64) audio.Tone {
	return audio.Tone{Wave: wave, Pitch: from, EndPitch: to, Length: length, Gain: gain}
}

func sweep(wave audio.Wave, from, to, length, gain float64) *audio.Cue {
	return audio.NewCue(glide(wave, from, to, length, gain))
}

var (
	roundSound     = audio.Melody(audio.Bell, 0.1, 0.12, 392, 523)
	orderSound     = audio.Melody(audio.Reed, 0.08, 0.05, 660, 880)
	faultSound     = audio.Melody(audio.Buzz, 0.1, 0.1, 220, 185)
	stepSound      = audio.NewCue(glide(audio.Noise, 900, 500, 0.04, 0.04), audio.Tone{Wave: audio.Noise, Pitch: 700, Start: 0.17, Length: 0.04, Gain: 0.03})
	setOutSound    = sweep(audio.Sine, 520, 700, 0.07, 0.04)
	successSound   = sweep(audio.Bell, 990, 1050, 0.06, 0.04)
	failureSound   = sweep(audio.Reed, 210, 170, 0.09, 0.05)
	hinderedSound  = sweep(audio.Sine, 260, 250, 0.05, 0.02)
	markerSound    = sweep(audio.Bell, 600, 1200, 0.1, 0.07)
	sweepSound     = sweep(audio.Noise, 1500, 6000, 0.3, 0.04)
	scanSound      = sweep(audio.Sine, 1480, 1460, 0.35, 0.05)
	jumpSound      = sweep(audio.Reed, 180, 720, 0.5, 0.1)
	requestSound   = audio.Melody(audio.Sine, 0.05, 0.06, 740, 587)
	withdrawSound  = sweep(audio.Sine, 587, 330, 0.12, 0.05)
	powerSound     = sweep(audio.Bell, 330, 660, 0.14, 0.08)
	drainSound     = sweep(audio.Sine, 300, 200, 0.1, 0.03)
	sailSound      = audio.NewCue(audio.Tone{Wave: audio.Noise, Pitch: 90, Length: 1.6, Attack: 0.5, Gain: 0.07})
	steerSound     = audio.NewCue(audio.Tone{Wave: audio.Noise, Pitch: 250, EndPitch: 700, Length: 0.5, Attack: 0.12, Gain: 0.14})
	jinkSound      = audio.NewCue(audio.Tone{Wave: audio.Noise, Pitch: 1400, EndPitch: 300, Length: 0.4, Attack: 0.1, Gain: 0.14})
	lurchSound     = audio.Melody(audio.Reed, 0.06, 0.08, 311, 277)
	steadySound    = sweep(audio.Sine, 277, 349, 0.15, 0.04)
	cannonSound    = audio.NewCue(glide(audio.Buzz, 1100, 110, 0.3, 0.26), glide(audio.Noise, 3000, 300, 0.15, 0.14))
	launchSound    = audio.NewCue(audio.Tone{Wave: audio.Noise, Pitch: 300, EndPitch: 2200, Length: 0.7, Attack: 0.08, Gain: 0.24}, glide(audio.Sine, 90, 60, 0.2, 0.25))
	missileSound   = audio.Melody(audio.Sine, 0.04, 0.09, 1175, 1175)
	attackSound    = sweep(audio.Noise, 2600, 500, 0.25, 0.14)
	fizzleSound    = sweep(audio.Noise, 1200, 150, 0.4, 0.08)
	jamSound       = audio.Melody(audio.Buzz, 0.09, 0.035, 1568, 1047, 1760, 784)
	blowSound      = audio.NewCue(glide(audio.Noise, 1100, 70, 0.6, 0.42), glide(audio.Sine, 120, 42, 0.35, 0.4))
	shieldedSound  = audio.NewCue(glide(audio.Noise, 900, 80, 0.4, 0.3), glide(audio.Bell, 620, 410, 0.4, 0.16), glide(audio.Sine, 110, 50, 0.25, 0.28))
	creakSound     = sweep(audio.Buzz, 75, 58, 0.45, 0.12)
	fireSound      = audio.NewCue(audio.Tone{Wave: audio.Noise, Pitch: 500, EndPitch: 1600, Length: 0.45, Attack: 0.15, Gain: 0.13})
	douseSound     = sweep(audio.Noise, 6000, 2500, 0.4, 0.07)
	repairSound    = audio.Melody(audio.Bell, 0.1, 0.07, 784, 784, 1047)
	breakSound     = audio.NewCue(glide(audio.Reed, 700, 90, 0.35, 0.16))
	reviveSound    = audio.Melody(audio.Reed, 0.09, 0.06, 262, 392, 523)
	explosionSound = audio.NewCue(glide(audio.Noise, 900, 60, 0.8, 0.4), audio.Tone{Wave: audio.Noise, Pitch: 1500, EndPitch: 40, Start: 0.8, Length: 2.2, Gain: 0.55},
		audio.Tone{Wave: audio.Sine, Pitch: 90, EndPitch: 28, Start: 0.8, Length: 1.6, Gain: 0.5})
	warpSound = audio.NewCue(audio.Tone{Wave: audio.Buzz, Pitch: 80, EndPitch: 2400, Length: 1.6, Attack: 0.8, Gain: 0.3})
	endSound  = audio.Melody(audio.Bell, 0.16, 0.22, 523, 440, 349, 392)
)

// Play sounds the cues from one time to another, each from its side's direction.
func (s *Script) Play(mixer *audio.Mixer, from, to float64) {
	for _, cue := range s.Between(from, to) {
		pan := 0.0
		if side := cue.Event.Whose(); side != battle.Nobody {
			pan = -0.35 * forward(side)
		}
		mixer.PlayAt(soundOf(cue.Event), pan)
	}
}

func either(first bool, a, b *audio.Cue) *audio.Cue {
	if first {
		return a
	}
	return b
}

// soundOf returns the sound of an event. A hull check that could not fail has none.
func soundOf(event battle.Event) *audio.Cue {
	switch e := event.(type) {
	case battle.RoundBegan:
		return roundSound
	case battle.OrdersGiven, battle.Dispatched:
		return orderSound
	case battle.DoctrineFailed, battle.Refused:
		return faultSound
	case battle.SetOut:
		return setOutSound
	case battle.Walked:
		return stepSound
	case battle.Checked:
		return either(e.Success, successSound, failureSound)
	case battle.Hindered:
		return hinderedSound
	case battle.MarkerCleared:
		return markerSound
	case battle.MarkersRemoved:
		return sweepSound
	case battle.ScanGained:
		return scanSound
	case battle.JumpProgrammed:
		return jumpSound
	case battle.PowerRequested:
		return requestSound
	case battle.PowerWithdrawn:
		return withdrawSound
	case battle.PowerMoved:
		return powerSound
	case battle.PowerChanged:
		return either(e.Why == battle.Restarted, powerSound, drainSound)
	case battle.Sailed:
		return sailSound
	case battle.Steered:
		return steerSound
	case battle.Jinked:
		return jinkSound
	case battle.OOCChanged:
		return either(e.After > e.Before, lurchSound, steadySound)
	}
	return soundOfCombat(event)
}

func soundOfCombat(event battle.Event) *audio.Cue {
	switch e := event.(type) {
	case battle.CannonFired:
		return cannonSound
	case battle.MissileLaunched:
		return launchSound
	case battle.MissileMoved:
		return missileSound
	case battle.MissileAttacked:
		return attackSound
	case battle.MissileExpired:
		return fizzleSound
	case battle.MissileJammed:
		return jamSound
	case battle.Blow:
		return either(len(e.Dropped) > 0, shieldedSound, blowSound)
	case battle.HullChecked:
		return either(e.Risk > 0, creakSound, nil)
	case battle.FireSpread:
		return fireSound
	case battle.FireOut:
		return douseSound
	case battle.Repaired:
		return repairSound
	case battle.BotBroke:
		return breakSound
	case battle.BotRevived:
		return reviveSound
	case battle.Ended:
		return either(e.Result.Ending == battle.Destroyed, explosionSound, either(e.Result.Ending == battle.WarpedOut, warpSound, endSound))
	}
	return nil
}
