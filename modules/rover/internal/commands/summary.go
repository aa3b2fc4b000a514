package commands

import (
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

type summary struct {
	Runs          int                  `json:"runs"`
	Seed          uint64               `json:"seed"`
	MeanSamples   float64              `json:"mean_samples"`
	ClearedLevel1 int                  `json:"cleared_level_1"`
	Endings       map[rover.Ending]int `json:"endings"`
	WorstSeed     uint64               `json:"worst_seed"`
}

func summarise(trial pilot.Trial) summary {
	worst, _ := trial.Worst(func(pilot.Result) bool { return true })
	s := summary{
		Runs: len(trial.Results), Seed: trial.Results[0].Seed, WorstSeed: worst.Seed,
		MeanSamples: trial.MeanScore(), ClearedLevel1: trial.ClearedFirstLevel(), Endings: map[rover.Ending]int{},
	}
	for _, ending := range rover.Endings() {
		s.Endings[ending] = trial.Ended(ending)
	}
	return s
}

func printTrial(env *cli.Env, trial pilot.Trial) error {
	s, table := summarise(trial), env.Table()
	if only := trial.Results[0]; s.Runs == 1 {
		fmt.Fprintf(table, "Seed\t%d\nSamples\t%d\nLevel\t%d\nTurns\t%d\nEnding\t%s\n", only.Seed, only.Score,
			only.Level, only.Turns, only.Ending)
		return table.Flush()
	}
	fmt.Fprintf(table, "Runs\t%d, from seed %d\nMean samples\t%.2f\nCleared level 1\t%d\nWorst seed\t%d\n",
		s.Runs, s.Seed, s.MeanSamples, s.ClearedLevel1, s.WorstSeed)
	for _, ending := range rover.Endings() {
		if count := s.Endings[ending]; count > 0 {
			fmt.Fprintf(table, "Ended by %s\t%d\n", ending, count)
		}
	}
	return table.Flush()
}
