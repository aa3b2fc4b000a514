package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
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
	// Wounds are the blows that it has been seen to take.
	Wounds int
}

// Aboard returns the poses of the bots that are seen on a ship.
func (m *Moment) Aboard(id ecs.ID) []Pose {
	poses, known := m.poses[id]
	if known {
		return poses
	}
	for i := range m.After.Bots {
		if before, after := &m.Before.Bots[i], &m.After.Bots[i]; before.Ship == id || after.Ship == id {
			pose := m.poseAlone(after.ID)
			if pose.Ship == id && pose.Solid > 0 {
				poses = append(poses, pose)
			}
		}
	}
	makeRoom(poses)
	if m.poses == nil {
		m.poses = map[ecs.ID][]Pose{}
	}
	m.poses[id] = poses
	return poses
}

// makeRoom has bots that stand close lean apart, since each is wider than its square.
func makeRoom(poses []Pose) {
	const mostLean = 0.35
	leans := make([]pixel.Vec, len(poses))
	for i := range poses {
		for j := range i {
			apart := poses[j].At.To(poses[i].At)
			// It fades as two pass through each other, who would else jump sides.
			overlap := max(bots.Size-apart.Len(), 0) * min(poses[i].Solid, poses[j].Solid)
			push := apart.Scaled(0.5 * overlap)
			leans[i], leans[j] = leans[i].Add(push), leans[j].Sub(push)
		}
	}
	for i := range poses {
		poses[i].At = poses[i].At.Add(atMost(leans[i], mostLean))
	}
}

// Pose returns a bot's pose.
func (m *Moment) Pose(id ecs.ID) Pose {
	for _, aboard := range [...]ecs.ID{m.Before.Bot(id).Ship, m.After.Bot(id).Ship} {
		for _, pose := range m.Aboard(aboard) {
			if pose.Bot.ID == id {
				return pose
			}
		}
	}
	return m.poseAlone(id)
}

func (m *Moment) poseAlone(id ecs.ID) Pose {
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
	p.Wounds = min(before.Wounds, after.Wounds)
	if after.Character != nil {
		p.Trim = after.Character.Look
	}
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
	case battle.Fought:
		if e.Foe == id && e.Hit && age >= 0 {
			p.Wounds++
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
