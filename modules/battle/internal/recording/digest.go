package recording

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
)

// digest sums up what a watcher sees of a phase: the rolls, and the ships and bots afterwards.
// Every recording depends on it, so it must not change.
func digest(frame *battle.Frame) (d replay.Digest) {
	for _, event := range frame.Events {
		if e, ok := event.(battle.Checked); ok {
			home := crew.ShipIndex(e.Bot)
			d.Ints(home, int(e.Bot-crew.ShipID(home)-1), e.Check.Difficulty, e.Dice[0], e.Dice[1])
			d.Bool(e.Success)
		}
	}
	after := frame.After
	for i := range after.Ships {
		s := &after.Ships[i]
		d.Ints(s.Hex.Q, s.Hex.R, int(s.Heading), s.Speed, s.Scans, s.OOC, s.HullDamage, s.Jump)
		d.Ints(s.Power[:]...)
		for id := range s.Hull.Modules {
			d.Ints(s.Modules[id].UsedMarkers, s.Modules[id].Damage)
			d.Bool(s.Modules[id].Burning)
		}
		for _, bot := range after.Crew(s.ID) {
			d.Ints(bot.At.X, bot.At.Y)
		}
		d.Ints(after.Able(s.ID))
		for _, missile := range after.Missiles {
			if missile.Launcher == s.ID {
				d.Ints(missile.Hex.Q, missile.Hex.R)
			}
		}
	}
	d.Text(after.Result.Winner.String())
	d.Text(after.Result.Ending.String())
	return d
}
