// Package sound holds the battle's sounds. A heavy one has three layers: a crack, a body and a low thump.
package sound

import (
	"context"
	"sync"

	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/background"
)

func glide(wave audio.Wave, from, to, length, gain float64) audio.Tone {
	return audio.Tone{Wave: wave, Pitch: from, EndPitch: to, Length: length, Gain: gain}
}

func swell(wave audio.Wave, from, to, length, gain float64) audio.Tone {
	return audio.Tone{Wave: wave, Pitch: from, EndPitch: to, Length: length, Attack: length * 0.4, Gain: gain}
}

func after(start float64, tone audio.Tone) audio.Tone {
	tone.Start = start
	return tone
}

func throbbing(perSecond float64, tone audio.Tone) audio.Tone {
	tone.Flutter = perSecond
	return tone
}

// all lists the cues, for Prepare.
var all []*audio.Cue

func cue(tones ...audio.Tone) *audio.Cue {
	all = append(all, audio.NewCue(tones...))
	return all[len(all)-1]
}

// Prepare starts to synthesise the sounds, so that no frame has to.
var Prepare = sync.OnceFunc(func() {
	background.Start(func(ctx context.Context) struct{} {
		for i := 0; i < len(all) && background.Continue(ctx); i++ {
			all[i].Prepare()
		}
		return struct{}{}
	})
})

// Signals to the player, which have no place.
var (
	Round = audio.Melody(audio.Bell, 0.08, 0.12, 392, 523)
	Order = audio.Melody(audio.Reed, 0.08, 0.05, 660, 880)
	Fault = audio.Melody(audio.Buzz, 0.1, 0.1, 220, 185)
	End   = audio.Melody(audio.Bell, 0.16, 0.22, 523, 440, 349, 392)
)

// The crew at work.
var (
	Roll     = cue(throbbing(22, swell(audio.Reed, 150, 190, 0.3, 0.025)))
	SetOut   = cue(glide(audio.Sine, 520, 700, 0.07, 0.04))
	Success  = cue(glide(audio.Bell, 990, 1050, 0.06, 0.04))
	Failure  = cue(glide(audio.Reed, 210, 170, 0.09, 0.05))
	Marker   = cue(glide(audio.Bell, 880, 900, 0.08, 0.08), after(0.07, glide(audio.Bell, 1320, 1340, 0.2, 0.08)))
	Sweep    = cue(glide(audio.Noise, 1500, 6000, 0.3, 0.03))
	Scan     = cue(glide(audio.Sine, 1480, 1460, 0.5, 0.05))
	Jump     = cue(throbbing(12, glide(audio.Reed, 180, 720, 0.5, 0.1)))
	Request  = audio.Melody(audio.Sine, 0.05, 0.06, 740, 587)
	Withdraw = cue(glide(audio.Sine, 587, 330, 0.12, 0.05))
	Power    = cue(glide(audio.Bell, 330, 660, 0.14, 0.08))
	Drain    = cue(glide(audio.Sine, 300, 200, 0.1, 0.03))
	Repair   = audio.Melody(audio.Bell, 0.1, 0.07, 784, 784, 1047)
	Douse    = cue(swell(audio.Noise, 6000, 2500, 0.5, 0.09))
	Break    = cue(glide(audio.Reed, 700, 90, 0.35, 0.14),
		after(0.2, throbbing(17, glide(audio.Noise, 3000, 900, 0.3, 0.08))))
	Revive   = audio.Melody(audio.Reed, 0.09, 0.06, 262, 392, 523)
	Teleport = cue(throbbing(26, swell(audio.Bell, 500, 2200, 0.6, 0.14)), swell(audio.Sine, 2000, 400, 0.6, 0.06))
	Alarm    = cue(swell(audio.Reed, 440, 660, 0.4, 0.09), after(0.45, swell(audio.Reed, 440, 660, 0.4, 0.09)))
	Sabotage = cue(throbbing(33, glide(audio.Noise, 5000, 1500, 0.3, 0.14)),
		after(0.1, glide(audio.Buzz, 300, 60, 0.5, 0.14)))
	Brawl = cue(throbbing(40, glide(audio.Buzz, 900, 400, 0.12, 0.1)), glide(audio.Noise, 2400, 600, 0.1, 0.1))
)

// Flying.
var (
	Sail   = cue(swell(audio.Noise, 90, 90, 1.8, 0.09), throbbing(9, swell(audio.Sine, 55, 58, 1.8, 0.06)))
	Steer  = cue(swell(audio.Noise, 250, 700, 0.6, 0.16))
	Jink   = cue(swell(audio.Noise, 1400, 300, 0.4, 0.16))
	Lurch  = audio.Melody(audio.Reed, 0.07, 0.11, 466, 349, 466, 349)
	Steady = cue(glide(audio.Sine, 277, 349, 0.15, 0.04))
	Warp   = cue(throbbing(14, swell(audio.Buzz, 80, 2400, 1.4, 0.3)), after(0.8, glide(audio.Sine, 140, 34, 1, 0.4)))
)

// Weapons, and what they do.
var (
	Cannon = cue(glide(audio.Noise, 5000, 400, 0.12, 0.2), glide(audio.Buzz, 1000, 90, 0.32, 0.2),
		glide(audio.Sine, 130, 44, 0.35, 0.34))
	Lance = cue(glide(audio.Noise, 7000, 2000, 0.5, 0.08), throbbing(31, glide(audio.Buzz, 330, 300, 0.8, 0.24)),
		glide(audio.Sine, 83, 75, 0.8, 0.3))
	Ion  = cue(throbbing(45, glide(audio.Reed, 200, 1400, 0.4, 0.22)), glide(audio.Sine, 70, 160, 0.3, 0.2))
	Flak = cue(throbbing(24, glide(audio.Noise, 3400, 1800, 0.4, 0.22)),
		throbbing(24, glide(audio.Reed, 190, 170, 0.4, 0.1)))
	Launch = cue(glide(audio.Sine, 110, 50, 0.22, 0.32), swell(audio.Noise, 300, 2400, 0.9, 0.26))
	Track  = audio.Melody(audio.Sine, 0.04, 0.09, 1175, 1175)
	FlyBy  = cue(swell(audio.Noise, 2600, 500, 0.35, 0.16))
	Fizzle = cue(glide(audio.Noise, 1200, 150, 0.4, 0.08))
	Jam    = audio.Melody(audio.Buzz, 0.09, 0.035, 1568, 1047, 1760, 784)

	Blow = cue(glide(audio.Noise, 4000, 800, 0.08, 0.25), glide(audio.Noise, 1100, 70, 0.7, 0.38),
		glide(audio.Bell, 233, 190, 0.5, 0.07), glide(audio.Sine, 110, 38, 0.5, 0.42))
	HeavyBlow = cue(glide(audio.Noise, 5000, 700, 0.12, 0.3), glide(audio.Noise, 900, 50, 1.3, 0.46),
		glide(audio.Sine, 90, 30, 0.9, 0.52), after(0.25, throbbing(13, glide(audio.Noise, 2400, 700, 0.7, 0.06))))
	Shielded = cue(glide(audio.Noise, 900, 80, 0.4, 0.24), throbbing(19, glide(audio.Bell, 620, 410, 0.6, 0.18)),
		glide(audio.Sine, 110, 50, 0.25, 0.28))
	Armoured = cue(glide(audio.Noise, 5000, 1200, 0.07, 0.26), glide(audio.Bell, 415, 400, 0.7, 0.2),
		glide(audio.Bell, 1130, 1100, 0.4, 0.09), glide(audio.Sine, 120, 48, 0.3, 0.34))
	Creak     = cue(throbbing(7, swell(audio.Buzz, 75, 58, 0.7, 0.14)))
	Fire      = cue(throbbing(11, swell(audio.Noise, 500, 1600, 0.6, 0.15)))
	Explosion = cue(throbbing(7, glide(audio.Noise, 900, 200, 0.9, 0.36)),
		after(0.8, glide(audio.Noise, 6000, 900, 0.2, 0.3)),
		after(0.8, glide(audio.Noise, 1500, 40, 2.6, 0.55)), after(0.8, glide(audio.Sine, 90, 26, 2, 0.55)))
)
