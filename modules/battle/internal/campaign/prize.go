package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// claim keeps or sells the first of the prizes.
func (v *Voyage) claim(o Offer) {
	prize := v.Prizes[0]
	v.Prizes = v.Prizes[1:]
	before := v.worth()
	if o.Verb == KeepPrize {
		prize.patch(2 * setting().Rest)
		prize.Slagged = nil
		v.Escorts = append(v.Escorts, prize)
		v.note(Gain, lang.P("voyage.change.escort", "ship", prize.Name))
	} else {
		v.Salvage -= o.Price
		v.note(Gain, lang.P("voyage.change.sold-ship", "ship", prize.Name, "count", lang.N(-o.Price)))
	}
	v.Last().Swing += v.worth() - before
	v.moveOn()
}

// freeName returns a name that none of the player's ships or prizes has.
func (v *Voyage) freeName(rolls *dice.Stream) string {
	free := slices.Clone(setting().Prizes)
	for _, s := range slices.Concat(v.Escorts, v.Prizes) {
		free = slices.DeleteFunc(free, func(name string) bool { return name == s.Name })
	}
	return pick(rolls, free)
}

// takePrizes lines up the enemies that were taken whole. The last enemy of all is no prize.
func (v *Voyage) takePrizes(ships []battle.Aftermath, fight *Fight) {
	for i := range ships {
		s := &ships[i]
		whole := s.Fate == ship.Captured || s.Fate == ship.CrewLost || s.Fate == ship.Disabled
		if s.Entry.Team == team.Right && whole && (fight.Guard == 0 || !v.AtLastStop()) {
			v.Prizes = append(v.Prizes, vesselOf(&s.Entry))
			v.achieve(content.TookPrize)
		}
	}
}
