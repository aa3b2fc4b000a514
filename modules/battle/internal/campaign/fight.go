package campaign

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// What an elite battle has of the usual strength and reward, in percent.
const (
	eliteStrength = 118
	eliteReward   = 160
)

// Fight is a battle that waits.
type Fight struct {
	Enemy string `json:"enemy"`
	// Danger is the price of a fleet that would be as hard to beat in a plain battle.
	Danger int    `json:"danger"`
	Reward int    `json:"reward"`
	Seed   uint64 `json:"seed"`
	// Guard is its stage, from 1, if it is a sector's set battle.
	Guard int `json:"guard,omitzero"`
}

// FightAt returns the battle that waits at a hostile stop.
func (v *Voyage) FightAt(stop int) *Fight {
	f := v.fightAt(&v.Map[stop], v.Map[stop].Enemy)
	if v.Map[stop].Kind == GuardStop {
		f.Guard = 1
	}
	return f
}

func (v *Voyage) fightAt(stop *Stop, enemy string) *Fight {
	region := v.Region()
	first, last := region.Strength[0], region.Strength[1]
	percent := first + (last-first)*(stop.Column-1)/len(region.Columns)
	percent = percent * (100 + setting().Notice*len(v.Escorts)) / 100
	f := &Fight{Enemy: enemy, Seed: v.rolls(forBattle, v.Battles()).Uint64() >> 32}
	f.Danger = ship.Class("frigate").Price * percent * v.terms().Enemies / (100 * 100)
	f.Reward = region.Reward * f.Foe().Reward / 100
	if stop.Kind == EliteStop {
		f.Danger, f.Reward = f.Danger*eliteStrength/100, f.Reward*eliteReward/100
	}
	return f
}

// Foe returns the kind of enemy.
func (f *Fight) Foe() *content.Enemy { return setting().Enemy(f.Enemy) }

// Takings returns what the ship gets of a reward: more with a Teleporter, and less its escorts' share.
func (v *Voyage) Takings(reward int) int {
	return reward * (100 + v.perk(ship.Teleporter) - setting().Prices.Share*len(v.Escorts)) / 100
}

// Task returns what must be done in a battle. A ship that cannot board takes its prize by the engines.
func (v *Voyage) Task(f *Fight) crew.Task {
	if f.Foe().Task == crew.Capture && !v.boards() {
		return crew.Disable
	}
	return f.Foe().Task
}

func (v *Voyage) boards() bool {
	return len(v.Ship.Hull.OfKind(ship.Teleporter)) > 0 && v.Roster()[ship.Security] >= BoardingCrew
}

// percentPerSkill is how much stronger a ship is for a point of skill in every bot.
const percentPerSkill = 14

// Strength estimates the price of a fresh fleet that would be a match for the player's.
func (v *Voyage) Strength() int {
	design := v.Design()
	strength := v.Ship.strength(design.Price()) * (100 + percentPerSkill*v.crewSkill()/max(len(v.Crew), 1)) / 100
	for i := range v.Escorts {
		strength += v.Escorts[i].strength(v.Escorts[i].Hull.Price) * 2 / 3
	}
	return strength
}

func (s *Vessel) strength(price int) int { return price * (50 + s.HullLeft()/2) / 100 }

// MaxThreat is the most that [Voyage.Threat] returns.
const MaxThreat = 5

// Threat rates a battle for the fleet as it is, from 1. At 5 the crew alone are likely to lose.
func (v *Voyage) Threat(f *Fight) int {
	danger := f.Danger
	if f.Guard > 0 {
		danger = danger * f.Foe().Strength / 100
	}
	const easiest, step = 40, 13
	return min(max(1+(100*danger/max(v.Strength(), 1)-easiest)/step, 1), MaxThreat)
}
