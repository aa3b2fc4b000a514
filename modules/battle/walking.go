package battle

import "slices"

func walkBots(p *phase) {
	for side := range Sides {
		s, bots := &p.Ships[side], p.Crews[side]
		bots.Walk(s, p.strolls[side][:])
		for i := range bots {
			stroll := &p.strolls[side][i]
			p.ran[side][i] = stroll.Steps > s.Stride()
			if stroll.Steps > 0 && !p.quiet {
				emit(p, Walked{On{side}, i, slices.Clone(stroll.Squares[:stroll.Steps+1]), p.ran[side][i]})
			}
		}
	}
}
