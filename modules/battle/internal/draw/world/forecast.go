package world

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// DrawForecast numbers the beacons, if there are several, and shows where ships are yet to arrive, and when.
func (v *View) DrawForecast(u *ui.UI, m *stage.Moment) {
	if v.LargeDecks || m.After.Result.Over() {
		return
	}
	signs := signs{u: u, within: v.Open, taken: append([]art.Rect{v.Dock(team.Left), v.Dock(team.Right)}, v.tags...)}
	for i, o := range m.Before.Objectives {
		at, number := v.Camera.ToScreen(stage.HexCentre(o.Place)), narration.BeaconNumber(m.Before, i)
		if number > 0 && o.Open() && v.Open.Has(at) {
			signs.drawNote(at, lang.N(number), art.Amber)
		}
	}
	for i := range m.Ships {
		awaited := &m.Ships[i]
		if awaited.Fate != ship.Awaited {
			continue
		}
		at, color := v.Camera.ToScreen(stage.HexCentre(awaited.Hex)), palette.Side(awaited.Team)
		edge := art.Around(at, 0, 0).Within(v.Open.Inset(2 * ui.Margin)).Centre()
		for side := range team.Sides {
			if dock := v.Dock(side); dock.Inset(-ui.Margin).Has(edge) && !dock.Empty() {
				edge.Y = dock.Y - ui.Margin
			}
		}
		if edge == at {
			drawBrackets(u.Canvas, at, 12, 6, 0, color)
		} else {
			angle := edge.To(at).Angle()
			u.Path([]pixel.Vec{edge.Add(art.Polar(8, angle+2)), edge.Add(art.Polar(8, angle)),
				edge.Add(art.Polar(8, angle-2))}, 2, color)
		}
		wait := max(1, m.After.Scenario.Ships[i].Arrives-m.Before.Played)
		signs.drawNote(edge, u.T("forecast.arrives", "ship", awaited.Name, "count", lang.N(wait)), color)
	}
}
