package stage

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle"
)

// Action returns the part of the world that a director would show. It stays on one
// subject for a whole phase, and follows a shot from its cannon to its target.
func (f *Field) Action(m *Moment) art.Rect {
	if m.After.Result.Over() && m.Time >= 1 {
		return f.Bounds()
	}
	area, most := f.Bounds(), 0
	for i := range m.Cues {
		if shot, interest := f.subject(m, &m.Cues[i]); interest > most {
			area, most = shot, interest
		}
	}
	return area
}

// subject returns the area that shows a cue, and how much it is worth showing.
func (f *Field) subject(m *Moment, cue *Cue) (area art.Rect, interest int) {
	closeUp := func(at pixel.Vec) art.Rect { return art.Around(at, 24, 14) }
	switch e := cue.Event.(type) {
	case battle.CannonFired:
		if cue.Blow == nil {
			return f.Bounds(), 4
		}
		area = closeUp(f.BotAt(m, e.Side, e.Bot))
		if m.Time > cue.At-windUp {
			area = area.Union(closeUp(f.impact(cue.Blow)))
		}
		return area, 4 + cue.Blow.HullDamage
	case battle.Blow:
		if e.Source != battle.ByCannon {
			return f.Area(e.Side), 3 + e.HullDamage
		}
	case battle.MissileLaunched, battle.MissileJammed:
		return f.Bounds(), 7
	case battle.BotRevived:
		return closeUp(f.BotAt(m, e.Side, e.By)), 6
	case battle.Repaired:
		return closeUp(f.RoomCentre(e.Side, e.Module)), 5
	case battle.SetOut:
		if e.Reason.Cause == crew.UsedMarkers {
			return closeUp(f.RoomCentre(e.Side, e.To)).Union(closeUp(f.RoomCentre(e.Side, e.Reason.Module))), 1 + e.Reason.Count
		}
	}
	return art.Rect{}, 0
}
