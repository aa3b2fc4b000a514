package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/ship"
)

// feelingLasts is how long a bot shows what it thinks of an event.
const feelingLasts = 0.42

// act gives a bot its hands and its mood: those of its state, and then those of what has just happened.
func (m *Moment) act(p *Pose) {
	beat := m.Seconds()*math.Pi + 7*noise.Hash(int(p.Bot.ID), 0)
	sway := func(hands bots.Hands, by float64) bots.Hands {
		return bots.Hands{hands[0].Add(pixel.V(by, 0)), hands[1].Sub(pixel.V(by, 0))}
	}
	p.Hands = bots.Resting
	switch p.State {
	case crew.Walking, crew.Retreating:
		p.Hands = sway(bots.Both(0.4, 0.66), 0.3*math.Sin(p.Rolled*math.Pi))
	case crew.Working:
		p.Hands = sway(bots.Both(0.82, 0.34), 0.08*math.Sin(beat*4))
	case crew.Fighting:
		p.Hands, p.Mood = sway(bots.Both(0.75, 0.4), 0.14*math.Sin(beat*2)), bots.Intent
	case crew.WaitingForPower:
		p.Hands[1].X += 0.12 * max(math.Sin(beat*3), 0)
		p.Mood = bots.Bored
	}
	room := m.Model(p.Ship).RoomAt(p.At)
	inPeril := room != ship.NoModule && m.Ship(p.Ship).Modules[room].Burning
	switch {
	case inPeril || p.State == crew.Retreating:
		p.Mood = bots.Scared
	case p.State == crew.Walking && p.Bot.Reason.Cause == crew.UsedMarkers:
		p.Mood = bots.Intent
	case p.Mood == bots.Calm && math.Mod(beat, 11) < 0.35:
		p.Mood = bots.Bored // a blink
	}
	m.EachCue(func(cue *Cue, age float64) {
		if age > -WindUp && age < feelingLasts {
			m.react(p, cue, age)
		}
	})
	if result := m.After.Result; result.Over() && m.Time > 1+TearsAt {
		p.Mood = bots.Glum
		if result.Winner == p.Bot.Team {
			p.cheer(math.Mod(beat/4, 1))
		}
	}
}

func (m *Moment) react(p *Pose, cue *Cue, age float64) {
	id, felt := p.Bot.ID, age/feelingLasts
	switch e := cue.Event.(type) {
	case battle.Checked:
		if e.Bot == id {
			m.attempt(p, &e, age)
		}
	case battle.Blow:
		if e.Ship == p.Ship && age > 0 && e.HullDamage > 1 && p.Effort == 0 {
			flinch := art.Pulse(math.Sqrt(felt))
			p.Mood, p.Hands, p.Hop = bots.Scared, p.Hands.Towards(bots.Covering, flinch), -0.1*flinch
		} else if e.By == p.Bot.Home && p.Role == ship.Security && age > 0 && p.Effort == 0 && !p.State.Walks() {
			p.cheer(felt)
		}
	case battle.Fought:
		if e.Bot == id {
			p.At = p.At.Add(art.Polar(0.35*art.Pulse((age+0.05)/0.2), p.Facing))
		} else if e.Foe == id && e.Hit && age > 0 {
			p.Mood, p.At = bots.Scared, p.At.Sub(art.Polar(0.4*art.Pulse(math.Sqrt(felt)), p.Facing))
		}
	case battle.BotRevived:
		if e.Bot == id && age > 0 {
			p.cheer(felt)
		}
	}
}

// attempt is a wind-up, a push, and gladness or gloom.
func (m *Moment) attempt(p *Pose, roll *battle.Checked, age float64) {
	goal, felt := bots.Reaching, age/feelingLasts
	if roll.Job.Action == crew.ClearMarker {
		way := p.At.To(m.Model(roll.Ship).MarkerSpot(roll.Module, max(roll.Check.Markers-1, 0)))
		turned := art.Ease(1+age/WindUp*0.9) * (1 - art.Span(felt, 0.7, 1))
		p.Facing, goal = art.LerpAngle(p.Facing, way.Angle(), turned), bots.Both(max(way.Len()-0.1, 0.7), 0.36)
	}
	if age < 0 {
		p.Effort, p.Mood = 1+age/WindUp, bots.Strained
		p.Hands = p.Hands.Towards(bots.Both(0.2, 0.8), art.Pulse(p.Effort)).Towards(goal, art.EaseIn(p.Effort))
		p.At = p.At.Add(art.Polar(0.2*art.EaseIn(p.Effort)-0.12*art.Pulse(p.Effort), p.Facing))
		return
	}
	back := art.Ease(felt * 2)
	p.Hands, p.At = goal.Towards(p.Hands, back), p.At.Add(art.Polar(0.2*(1-back), p.Facing))
	switch {
	case !roll.Success:
		p.Mood, p.Facing = bots.Glum, p.Facing+0.22*math.Sin(felt*4*math.Pi)*(1-felt)
	case roll.Job.Action.Mends() || roll.Job.Action == crew.ClearMarker || roll.Job.Action == crew.ECM:
		p.cheer(art.Span(felt, 0.3, 1))
	default:
		p.Mood = bots.Glad
	}
}

func (p *Pose) cheer(progress float64) {
	p.Mood, p.Hop = bots.Glad, 0.2*art.Pulse(progress)
	p.Hands = p.Hands.Towards(bots.Raised, min(2*art.Pulse(progress), 1))
}
