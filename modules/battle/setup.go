package battle

import (
	"reflect"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Side is one of the two ships.
type Side int

// The sides.
const (
	Left Side = iota
	Right
	// Sides counts the values above.
	Sides
	// Nobody is the winner of a draw.
	Nobody Side = -1
)

// String returns "left", "right" or "none".
func (s Side) String() string { return [...]string{"none", "left", "right"}[s+1] }

// Other returns the opposing side.
func (s Side) Other() Side { return Right - s }

// The distances at which ships can start, in hexes.
const (
	MinRange     = 1
	DefaultRange = 20
	MaxRange     = 60
)

// Setup is all that a battle starts from.
type Setup struct {
	Hulls [Sides]*ship.Hull `json:"hulls"`
	Range int               `json:"range"`
	Seed  uint64            `json:"seed"`
	Rules ship.Rules        `json:"rules"`
}

// NewSetup returns the set-up for two hulls, at the usual range and by the standard rules.
func NewSetup(left, right *ship.Hull, seed uint64) Setup {
	return Setup{Hulls: [Sides]*ship.Hull{left, right}, Range: DefaultRange, Seed: seed, Rules: ship.StandardRules()}
}

// Validate says why no battle can start from the set-up, or returns nil.
func (s *Setup) Validate() error {
	switch {
	case s.Hulls[Left] == nil || s.Hulls[Right] == nil:
		return lang.P("battle.setup.no-hull")
	case s.Range < MinRange || s.Range > MaxRange:
		return lang.P("battle.setup.range", "min", lang.N(MinRange), "max", lang.N(MaxRange))
	case s.Rules != ship.StandardRules() && !playable(s.Rules):
		return lang.P("battle.setup.rules")
	}
	return nil
}

// playable reports whether rule numbers, which can come from a file, are small
// enough not to overflow, and large enough for the game to go on and to end.
func playable(r ship.Rules) bool {
	if !modest(reflect.ValueOf(r)) {
		return false
	}
	return min(r.PhasesPerRound, r.RoundLimit, r.HexesPerScan, r.RunSquares, r.MaxOOC, r.MissilePhases) > 0 &&
		max(1, r.Stride)+r.RunSquares <= crew.MaxSteps && r.StartSpeed <= r.MaxSpeed
}

// modest reports whether every number in a value is from 0 to 100.
func modest(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			if !modest(field) {
				return false
			}
		}
	case reflect.Array:
		for _, element := range v.Seq2() {
			if !modest(element) {
				return false
			}
		}
	default:
		return v.Int() >= 0 && v.Int() <= 100
	}
	return true
}
