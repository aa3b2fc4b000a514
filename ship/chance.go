package ship

// Chance is an exact probability, in parts of Certain.
type Chance int

// Certain is the number of ways in which four dice can fall, the most that a
// check with both its re-rolls can use.
const Certain Chance = 6 * 6 * 6 * 6

// Percent rounds the chance to a whole percentage. Only the impossible is 0 and
// only the certain 100.
func (c Chance) Percent() int {
	if c <= 0 || c >= Certain {
		return int(100 * c / Certain)
	}
	return min(max(int((100*c+Certain/2)/Certain), 1), 99)
}

// ChanceOfRoll returns the chance that two dice add up to need or more.
func ChanceOfRoll(need int) Chance {
	ways := [...]Chance{36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0}
	return ways[min(max(need-2, 0), len(ways)-1)] * (Certain / 36)
}
