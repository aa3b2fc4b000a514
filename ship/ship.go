package ship

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// Slagged is the most damage markers that a module can have.
const Slagged = 2

// Condition is the changing state of one module.
type Condition struct {
	UsedMarkers int `json:"markers,omitzero"`
	// Damage counts damage markers: one is broken, two is Slagged.
	Damage   int  `json:"damage,omitzero"`
	Burning  bool `json:"burning,omitzero"`
	Breached bool `json:"breached,omitzero"`
	// Rounds is what a Point Defence or a Missile Bay has left to fire.
	Rounds int `json:"rounds,omitzero"`
}

// Working reports whether the module can be used.
func (c *Condition) Working() bool { return c.Damage == 0 && !c.Breached }

// Whole reports whether there is nothing to mend in the module.
func (c *Condition) Whole() bool { return c.Working() && !c.Burning }

// Ship is the changing state of a ship. Assignment copies it.
type Ship struct {
	ecs.Entity
	Name  string    `json:"name"`
	Team  team.Side `json:"team"`
	Hull  *Hull     `json:"-"`
	Rules *Rules    `json:"-"`
	Fate  Fate      `json:"fate,omitzero"`
	// Target is a ship of another side. It is one that is in the battle, while there is any.
	Target ecs.ID `json:"target"`
	space.Course

	Power [Systems]int `json:"power"`
	Queue PowerQueue   `json:"queue,omitzero"`
	Scans int          `json:"scans,omitzero"`
	OOC   int          `json:"ooc,omitzero"`
	// Jink counts the phases, this one included, in which the ship is harder to hit.
	Jink int `json:"jink,omitzero"`
	// Hidden is set while the ship is in a nebula.
	Hidden bool `json:"hidden,omitzero"`
	// Jump counts the successes in programming the jump.
	Jump       int `json:"jump,omitzero"`
	HullDamage int `json:"hull_damage,omitzero"`
	// Modules is indexed by ModuleID; entries past the hull's modules stay zero.
	Modules [MaxModules]Condition `json:"modules"`
}

// New returns an unharmed ship at the start of a battle.
func New(hull *Hull, rules *Rules, course space.Course) Ship {
	p := min(rules.StartPower, hull.Size)
	s := Ship{Hull: hull, Rules: rules, Course: course, Power: [Systems]int{p, p, p}}
	for id := range hull.Modules {
		s.Modules[id].Rounds = rules.Magazine(hull.Modules[id].Kind)
	}
	return s
}

// Present reports whether the ship is in the battle.
func (s *Ship) Present() bool { return s.Fate == InBattle }

// Working counts the modules of a kind that can be used.
func (s *Ship) Working(kind Kind) int {
	n := 0
	for _, id := range s.Hull.ofKind[kind] {
		if s.Modules[id].Working() {
			n++
		}
	}
	return n
}

// Lacks reports whether no module of a kind can be used.
func (s *Ship) Lacks(kind Kind) bool {
	for _, id := range s.Hull.ofKind[kind] {
		if s.Modules[id].Working() {
			return false
		}
	}
	return true
}

// Spent reports whether a module is a Missile Bay that has no missile left.
func (s *Ship) Spent(id ModuleID) bool {
	return s.Hull.Modules[id].Kind == MissileBay && s.Rules.MissileStock > 0 && s.Modules[id].Rounds == 0
}

// Rounds adds up what the working modules of a kind have left to fire.
func (s *Ship) Rounds(kind Kind) (rounds int) {
	for _, id := range s.Hull.ofKind[kind] {
		if s.Modules[id].Working() {
			rounds += s.Modules[id].Rounds
		}
	}
	return rounds
}

// FaceOn returns the face that the ship shows in a direction of the map.
func (s *Ship) FaceOn(side space.Heading) Face { return hexFaces[side.Turned(-int(s.Heading))] }

// Bears reports whether a weapon covers a hex. Within the ship's own hex, all do.
func (s *Ship) Bears(weapon ModuleID, target space.Hex) bool {
	return target == s.Hex || s.Hull.Modules[weapon].Covers&s.Shows(target) != 0
}

// Bearing counts the working weapons of a kind that cover a hex.
func (s *Ship) Bearing(kind Kind, target space.Hex) int {
	n := 0
	for _, id := range s.Hull.ofKind[kind] {
		if s.Modules[id].Working() && s.Bears(id, target) {
			n++
		}
	}
	return n
}

// Cover returns the faces that the working weapons cover between them.
func (s *Ship) Cover() (arc Arc) {
	for i := range s.Hull.Modules {
		if module := &s.Hull.Modules[i]; module.Kind.Shoots() && s.Modules[i].Working() {
			arc |= module.Arc
		}
	}
	return arc
}

// Crises counts the modules that are burning, and those that are breached.
func (s *Ship) Crises() (fires, breaches int) {
	for id := range s.Hull.Modules {
		if s.Modules[id].Burning {
			fires++
		}
		if s.Modules[id].Breached {
			breaches++
		}
	}
	return fires, breaches
}

// Evasion is what the ship's Speed, its jinking and a nebula add to shots at it.
// It is also the roll that a missile needs to strike it.
func (s *Ship) Evasion() int {
	evasion := s.Rules.AimPerSpeed * s.Speed
	if s.Jink > 0 {
		evasion += s.Rules.JinkPenalty
	}
	if s.Hidden {
		evasion += s.Rules.NebulaPenalty
	}
	return evasion
}

// ShieldsOn returns the points of Shields that cover a face.
func (s *Ship) ShieldsOn(face Face) int {
	if face == Aft {
		return max(0, s.Power[Shields]-s.Rules.SternGap)
	}
	return s.Power[Shields]
}

// Exposure returns how much more each die of a shot on a face does, for a bare stern and for standing still.
func (s *Ship) Exposure(face Face) (bonus int) {
	if face == Aft {
		bonus += s.Rules.SternDamage
	}
	if s.Speed == 0 {
		bonus += s.Rules.ParkedDamage
	}
	return bonus
}

// Handling returns the base difficulty of a manoeuvre at some Speed.
func (s *Ship) Handling(speed int) int {
	r := s.Rules
	return r.Manoeuvre + r.HelmPerSize*s.Hull.Size + r.HelmPerSpeed*speed + r.HelmPerArmour*len(s.Hull.ofKind[Armour])
}

// Stride returns how many squares a bot on board walks in a phase and still acts.
func (s *Ship) Stride() int { return max(1, s.Rules.Stride-s.OOC) }

// JumpNeeds returns the number of successes after which the ship warps out.
func (s *Ship) JumpNeeds() int { return s.Hull.Size + s.Rules.JumpsOverSize }

// LoseControl adds to OOC and returns the points past its limit, which the caller must deal as hull damage.
func (s *Ship) LoseControl(points int) (excess int) {
	excess = max(0, s.OOC+points-s.Rules.MaxOOC)
	s.OOC += points - excess
	return excess
}
