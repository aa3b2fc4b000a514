package crew

import "github.com/allhands/allhands/ship"

// Check is what a bot must roll for a job.
type Check struct {
	// Difficulty includes everything: the base, Markers, OOC, Life Support, fire and enemies in the room.
	Difficulty int `json:"difficulty"`
	// Markers and OOC are the used markers and the points of OOC that counted.
	Markers int `json:"markers,omitzero"`
	OOC     int `json:"ooc,omitzero"`
	Skill   int `json:"skill"`
	// RoleReroll and ScanReroll tell which re-rolls a failure can draw on.
	RoleReroll bool `json:"role,omitzero"`
	ScanReroll bool `json:"scan,omitzero"`
}

// Passes reports whether two dice succeed.
func (c Check) Passes(a, b int) bool { return a+b > 2 && a+b+c.Skill >= c.Difficulty }

// Chance returns the exact chance of success, with re-rolls.
func (c Check) Chance() ship.Chance { return c.ChanceWith(0) }

// ChanceWith returns the chance if the check were harder by some points.
func (c *Check) ChanceWith(harder int) ship.Chance {
	rerolls := 0
	if c.RoleReroll {
		rerolls++
	}
	if c.ScanReroll {
		rerolls++
	}
	return chances[rerolls][min(max(c.Difficulty+harder-c.Skill, 0), hopeless)]
}

// ChanceOfOwnWork returns the chance of rolling a number with the re-roll for a role's own work.
func ChanceOfOwnWork(need int) ship.Chance { return chances[1][min(max(need, 0), hopeless)] }

// hopeless is the lowest roll that two dice cannot make.
const hopeless = 13

// chances is indexed by the number of re-rolls, then by the roll needed.
var chances = func() (table [3][hopeless + 1]ship.Chance) {
	for rerolls := range table {
		for need := range table[rerolls] {
			for roll := range 36 {
				check := Check{Difficulty: need}
				table[rerolls][need] += check.chanceFrom(roll/6+1, roll%6+1, rerolls, ship.Certain/36)
			}
		}
	}
	return table
}()

// chanceFrom returns how much of share, the chance of these two dice, ends in success.
func (c Check) chanceFrom(a, b, rerolls int, share ship.Chance) ship.Chance {
	if c.Passes(a, b) {
		return share
	}
	var sum ship.Chance
	for die := 1; die <= 6 && rerolls > 0; die++ {
		sum += c.chanceFrom(max(a, b), die, rerolls-1, share/6)
	}
	return sum
}
