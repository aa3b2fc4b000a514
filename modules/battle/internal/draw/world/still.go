package world

import (
	"reflect"
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// DrawStill fills r with a picture of one event of a phase, as the director would show it.
// With none it shows the fleets.
func (v *View) DrawStill(u *ui.UI, r art.Rect, script *stage.Script, event battle.Event) {
	const squaresHigh, unfolds = 9, 0.07
	v.Layout, v.Bare, v.Camera.Viewport = Layout{Screen: r, Open: r}, true, r
	i := slices.IndexFunc(script.Cues, func(cue stage.Cue) bool { return reflect.DeepEqual(cue.Event, event) })
	if i < 0 || script.After.Ship(event.Where()) == nil {
		m := script.At(1)
		v.Camera.Centre, v.Camera.Zoom, _ = v.frameFleets(m)
		v.Draw(u, m)
		return
	}
	cue, id := &script.Cues[i], event.Where()
	m, inside := script.At(cue.At+unfolds), shotOf(script, cue)
	roll, rolled := event.(battle.Checked)
	if rolled {
		inside = shot{ship: id, at: script.Model(id).Square(roll.Job.At)}
	}
	switch {
	case script.After.Ship(id).Fate == ship.Destroyed && script.After.Result.Over():
		m = script.At(1 + stage.TearsAt + 0.3)
		v.Camera.Centre, v.Camera.Zoom = m.Placement(id).At, r.H/(2.6*m.Model(id).Radius())
	case inside.ship != 0:
		v.Camera.Centre, v.Camera.Zoom = m.Placement(inside.ship).World(inside.at), r.H/squaresHigh
	default:
		v.Camera.Centre, v.Camera.Zoom = m.Placement(id).At, r.H/(2.2*m.Model(id).Radius())
	}
	v.Draw(u, m)
}
