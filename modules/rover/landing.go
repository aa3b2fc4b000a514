package rover

// Landing is a level that is drawn by hand. Clearing it completes the run.
type Landing struct {
	Map Map
	// Samples says how many of the map's samples there are. The others count as collected.
	Samples int
	Rover   Point
	Power   int
	// Charted says that there is no fog.
	Charted bool
}

// World returns the start of a run on the landing. The tuning must be Valid.
func (l *Landing) World(seed uint64, tuning Tuning) World {
	w := World{Seed: seed, Tuning: tuning, Level: 1, FinalLevel: 1, Map: l.Map, Rover: l.Rover, Power: l.Power}
	for i := l.Samples; i < SamplesPerLevel; i++ {
		w.Map.Samples[i], w.Collected[i] = l.Rover, true
	}
	w.Visits.Set(w.Rover, 1)
	w.reveal(1)
	if l.Charted {
		w.reveal(Size)
	}
	return w
}
