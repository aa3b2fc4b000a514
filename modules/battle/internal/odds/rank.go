package odds

import "slices"

// Rank returns the numbers of some candidates, the best first. It plays a few runs of each, drops two thirds of
// them, and plays twice as many of the rest, until one is left. wins plays so many runs of one, from a run on.
func Rank(candidates, firstRuns int, wins func(candidate, from, runs int) int) []int {
	order, won := make([]int, candidates), make([]int, candidates)
	for i := range order {
		order[i] = i
	}
	left := order
	for from, runs := 0, firstRuns; len(left) > 1; from, runs = from+runs, 2*runs {
		for _, i := range left {
			won[i] += wins(i, from, runs)
		}
		slices.SortStableFunc(left, func(a, b int) int { return won[b] - won[a] })
		left = left[:(len(left)+2)/3]
	}
	return order
}
