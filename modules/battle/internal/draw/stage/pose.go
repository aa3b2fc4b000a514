package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

const (
	perSquare  = 0.11 // walking
	fallTakes  = 0.14
	beamTakes  = 0.1
	turnsRound = 0.07
)

// Pose is where a bot is on a deck, and what it is seen to do.
type Pose struct {
	bots.Figure
	// Bot is the bot as the phase leaves it, and State its state as it is seen now.
	Bot   *crew.Bot
	State crew.State
	Ship  ecs.ID
	At    pixel.Vec
	// Ahead are the squares of this phase that it has yet to reach.
	Ahead []ship.Square
	// Effort rises from 0 to 1 before a roll. Solid falls to 0 while it is teleported, or lost.
	Effort, Solid float64
}

// Aboard returns the poses of the bots that are seen on a ship.
func (m *Moment) Aboard(id ecs.ID) []Pose {
	poses, known := m.poses[id]
	if known {
		return poses
	}
	for i := range m.After.Bots {
		if before, after := &m.Before.Bots[i], &m.After.Bots[i]; before.Ship == id || after.Ship == id {
			if pose := m.Pose(after.ID); pose.Ship == id && pose.Solid > 0 {
				poses = append(poses, pose)
			}
		}
	}
	if m.poses == nil {
		m.poses = map[ecs.ID][]Pose{}
	}
	m.poses[id] = poses
	return poses
}

// Pose returns a bot's pose.
func (m *Moment) Pose(id ecs.ID) Pose {
	before, after := m.Before.Bot(id), m.After.Bot(id)
	p := Pose{Bot: after, State: after.State, Ship: before.Ship, Solid: 1}
	if !before.State.Able() {
		p.State, p.Apart = before.State, 1
	} else if !after.State.Able() {
		p.State = before.State // until the blow is seen to land
	}
	if before.State == crew.Lost {
		p.Solid = 0
	}
	p.Role, p.At = after.Role, m.Model(p.Ship).Square(before.At)
	settled := m.facingAtRest(m.After, after)
	p.Facing = art.LerpAngle(m.facingAtRest(m.Before, before), settled, art.Ease(m.Time/0.2))
	for i := range m.Cues {
		m.move(&p, &m.Cues[i], settled)
	}
	if p.Ship != after.Home {
		p.Stranger = palette.Side(after.Team)
	}
	if p.State.Able() {
		m.act(&p)
	}
	return p
}

// move applies a cue that changes where a bot is, or whether it is whole.
func (m *Moment) move(p *Pose, cue *Cue, settled float64) {
	id, age := p.Bot.ID, m.Time-cue.At
	if m.Time >= 1 {
		age = 1 // a phase ends with everyone where the rules have them
	}
	switch e := cue.Event.(type) {
	case battle.Walked:
		if e.Bot == id && len(e.Path) > 1 {
			p.Facing = m.facingAtRest(m.Before, m.Before.Bot(id))
			p.walk(m.Model(e.Ship).Plan, e.Path, m.Time, settled)
		}
	case battle.BotBroke:
		if plan := m.Model(p.Ship); e.Bot == id && age >= 0 {
			p.State, p.Apart, p.Ahead = crew.Broken, art.EaseOut(age/min(fallTakes, 1-cue.At)), nil
			p.At = pixel.Lerp(plan.Square(e.From), plan.Square(e.To), p.Apart)
		}
	case battle.BotRevived:
		if e.Bot == id && age >= 0 {
			p.State, p.Apart = crew.Idle, 1-art.Span(age, 0, min(fallTakes, 1-cue.At))
			p.At = pixel.Lerp(m.Model(p.Ship).Square(p.Bot.At), p.At, p.Apart)
		}
	case battle.BotLost:
		if e.Bot == id && age >= 0 {
			p.State, p.Apart, p.Solid = crew.Lost, 1, 1-art.Span(age, 0, 1-cue.At)
		}
	case battle.Teleported:
		if e.Bot == id {
			p.Solid = min(math.Abs(age)/beamTakes, 1)
		}
		if e.Bot == id && age >= 0 {
			p.Ship, p.At, p.Ahead = e.To.Ship, m.Model(e.To.Ship).Square(e.To.At), nil
		}
	}
}

// facingAtRest returns the way that a bot looks between two phases: to where it is going, or at its work.
func (s *Script) facingAtRest(state *battle.State, bot *crew.Bot) float64 {
	plan := s.Model(bot.Ship).Plan
	at, other := plan.Square(bot.At), state.Bot(bot.Job.Target)
	switch {
	case bot.At != bot.Job.At:
		return at.To(plan.Square(plan.Hull.Next(bot.At, bot.Job.At))).Angle()
	case other != nil && other.Ship == bot.Ship:
		return at.To(plan.Square(other.At)).Angle()
	case plan.Hull.Tile(bot.At) == ship.Terminal:
		return plan.Console(bot.At).Angle()
	}
	return at.To(plan.Room(plan.Hull.ModuleAt(bot.At)).Centre()).Angle()
}

func (p *Pose) walk(plan deck.Plan, path []ship.Square, time, settled float64) {
	const cornerCut = 0.3
	steps := float64(len(path) - 1)
	takes := min(perSquare*steps, firstRoll)
	if p.Bot.At != p.Bot.Job.At {
		takes = 1 // it will walk on in the next phase, and need not stop between
	}
	point := func(gone float64) pixel.Vec {
		gone = pixel.Clamp(gone, 0, steps)
		last := min(int(gone), len(path)-2)
		return pixel.Lerp(plan.Square(path[last]), plan.Square(path[last+1]), gone-float64(last))
	}
	gone := steps * min(time/takes, 1)
	reach := min(cornerCut, gone, steps-gone)
	p.At, p.Rolled = pixel.Lerp(point(gone-reach), point(gone+reach), 0.5), gone
	way := point(gone - 0.5).To(point(gone + 0.5)).Angle()
	way = art.LerpAngle(p.Facing, way, art.Span(time, 0, turnsRound))
	p.Facing = art.LerpAngle(way, settled, art.Span(time, takes-turnsRound, takes))
	if gone < steps {
		p.Ahead = path[int(gone)+1:]
		if p.State.Able() && !p.State.Walks() {
			p.State = crew.Walking
		}
	}
}
