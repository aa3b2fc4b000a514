// Package world shows a battle as one world, from the whole fleet down to a bot's hands.
//
// A [View] has a camera, and a pane for each place in which a deck shows: in space, in a dock, or large.
//
//   - In each frame, set Layout and call [View.Steer] and [View.Draw].
//   - To learn what lies under the pointer, call [View.Pick]. To find something on the screen, call [View.Spot].
//   - To draw orders or other marks, set UnderShips or OverDeck.
package world

import (
	"cmp"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// Zooms, in layout units for each square of a deck.
const (
	farthest, nearest = 0.6, 110
	// RoofsOffAt is where one begins to see into ships, and readableAt where a bot is 16 units wide.
	RoofsOffAt = 8
	readableAt = 16.5 / bots.Size
)

// Layout is where a view lies on the screen.
type Layout struct {
	// Screen is all that it fills, and Open the part that no standing panel covers.
	Screen, Open art.Rect
	// Docks is where decks may dock, in its bottom corners. If it is empty, none do.
	Docks art.Rect
	// Opened are panels that lie over the view for a while. The ships move out from under them, and a dock that
	// one of them would cut into is left out.
	Opened []art.Rect
	// PanelRoom is the width that the ships always leave free for that, so that opening one never shrinks them.
	PanelRoom float64
	// OneDock leaves the right side without one, for a small view.
	OneDock bool
}

// View is a way of looking at a battle.
type View struct {
	Layout
	Camera camera.Camera
	Mode   Mode
	// Followed is the bot or the ship that the camera stays on while Following.
	Followed ecs.ID
	// Focus is the ship of each side whose deck is docked or large.
	Focus [team.Sides]ecs.ID
	// LargeDecks shows those two side by side, in place of space.
	LargeDecks bool
	// Bare leaves out all names, signs and routes in space.
	Bare bool
	// Hurried is set while the battle runs too fast for close-ups and dice.
	Hurried bool
	// Secret, if it is not nil, picks the ships whose pilots' plans and bots' routes are not shown.
	Secret func(ship ecs.ID) bool
	// Framing also takes in the places InView, and so many squares of Leeway round it all.
	InView []space.Hex
	Leeway float64

	// UnderShips, if it is not nil, draws in the world's units, over the terrain.
	UnderShips func(u *ui.UI, m *stage.Moment)
	// OverDeck, if it is not nil, draws in a ship's own units, once for each pane that shows its deck.
	OverDeck func(u *ui.UI, m *stage.Moment, ship ecs.ID)

	sky   *sky.Sky
	seed  int
	rig   rig
	dust  dust
	names [battle.MaxShips]nameSpot
	// tags are where the names were last drawn.
	tags          []art.Rect
	roofs, docked fader
	panes         []pane
	// lastAlive is the ship of each side that was last in focus while it fought.
	lastAlive [team.Sides]ecs.ID
}

// New returns a view of the battle that begins with a state.
func New(start *battle.State) *View {
	seed := start.Scenario.Seed
	v := &View{
		sky:    sky.New(cmp.Or(start.Scenario.Sky, seed)),
		seed:   int(seed % 9973),
		Camera: camera.Camera{MinZoom: farthest, MaxZoom: nearest},
	}
	if slices.ContainsFunc(start.Terrain, func(body space.Body) bool { return body.Matter == space.Planet }) {
		v.sky = v.sky.WithoutPlanet() // which could be taken for the one that is in the way
	}
	for side := range team.Sides {
		v.Focus[side] = start.Flagship(side)
	}
	return v
}

func (v *View) secret(id ecs.ID) bool { return v.Secret != nil && v.Secret(id) }

// fader is a switch that takes a moment to change over.
type fader struct {
	on, begun bool
	share     float64
}

// follow switches on above one value, and off below a slightly lower one, so that it never flickers.
func (f *fader) follow(u *ui.UI, value, on, off float64) {
	const takes = 0.3
	f.on = value >= on || f.on && value > off
	step := u.Elapsed / takes
	if u.ReducedMotion || !f.begun {
		step, f.begun = 1, true
	}
	if !f.on {
		step = -step
	}
	f.share = pixel.Clamp(f.share+step, 0, 1)
}

// Draw draws a moment.
func (v *View) Draw(u *ui.UI, m *stage.Moment) {
	u.Save()
	defer u.Restore()
	u.Clip(v.Screen)
	v.refocus(m)
	v.roofs.follow(u, v.Camera.Zoom, RoofsOffAt, RoofsOffAt*0.9)
	v.docked.follow(u, -v.Camera.Zoom, -readableAt, -readableAt*1.06)
	v.layPanes(m)

	shift := v.Camera.Centre.Scaled(-1.2)
	if u.ReducedMotion {
		shift = pixel.ZV
	}
	v.sky.Draw(u.Canvas, v.Screen, shift)
	if !v.LargeDecks {
		v.dust.draw(u, &v.Camera)
		v.drawSpace(u, m)
	}
	v.tags = v.tags[:0]
	if !v.Bare && !v.LargeDecks {
		v.drawNames(u, m)
	}
	for i := range v.panes {
		if v.panes[i].kind != inSpace {
			v.drawUpright(u, m, &v.panes[i])
		}
	}
}

// refocus moves on from a ship that has left the battle, if its side has one that has not. A hulk can be chosen again.
func (v *View) refocus(m *stage.Moment) {
	const mourning = 1.2 // phases
	for i := range m.Ships {
		s := &m.Ships[i]
		focus := v.Focus[s.Team]
		fallen := focus == v.lastAlive[s.Team] && m.SinceEnd(focus) > mourning
		if s.Fate == ship.InBattle && (fallen || m.Gone(focus)) {
			v.Focus[s.Team] = s.ID
		}
	}
	for side, id := range v.Focus {
		if m.Ship(id).Present() {
			v.lastAlive[side] = id
		}
	}
}
