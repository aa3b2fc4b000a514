package world

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

type paneKind uint8

const (
	inSpace paneKind = iota
	inDock
	large
)

// dockMargin is how many squares of plating a dock shows round the rooms.
const dockMargin = 1

// pane is one place on the screen in which a ship shows.
type pane struct {
	kind   paneKind
	ship   ecs.ID
	clip   art.Rect
	origin pixel.Vec
	// open is how far its roof is off.
	zoom, angle, open float64
}

func (p *pane) toScreen(local pixel.Vec) pixel.Vec {
	return p.origin.Add(local.Rotated(p.angle).Scaled(p.zoom))
}

func (p *pane) toLocal(screen pixel.Vec) pixel.Vec {
	return screen.Sub(p.origin).Rotated(-p.angle).Scaled(1 / p.zoom)
}

func (v *View) layPanes(m *stage.Moment) {
	v.panes = v.panes[:0]
	for i := range m.Ships {
		if id := m.Ships[i].ID; !v.LargeDecks && !m.Gone(id) {
			place := m.Placement(id)
			v.panes = append(v.panes, pane{
				inSpace, id, v.Screen, v.Camera.ToScreen(place.At), v.Camera.Zoom, place.Angle, v.roofs.share,
			})
		}
	}
	for side, id := range v.Focus {
		floor := m.Model(id).Floor()
		switch {
		case v.LargeDecks:
			half := v.Open.Column(side, int(team.Sides), 0)
			zoom := min(half.W/(floor.W+7), half.H/(floor.H+8), 34)
			clip := v.Screen.Column(side, int(team.Sides), 0)
			v.panes = append(v.panes, pane{large, id, clip, half.At(0.5, 0.53), zoom, 0, 1})
		case v.docked.share > 0 && v.docks(m, team.Side(side)):
			box, zoom := v.dock(m, team.Side(side))
			if overlap(box, v.Opened) > 0 {
				continue
			}
			box.X += float64(2*side-1) * (box.W + 2*ui.Margin) * art.Ease(1-v.docked.share)
			v.panes = append(v.panes, pane{inDock, id, box, box.Centre(), zoom, 0, 1})
		}
	}
}

// docks reports whether a side has a deck to dock, and a place for it.
func (v *View) docks(m *stage.Moment, side team.Side) bool {
	return !v.Docks.Empty() && !m.Gone(v.Focus[side]) && (side == team.Left || !v.OneDock)
}

// dock returns the window for a side's deck, and its zoom. Only a very long or wide deck has to shrink.
func (v *View) dock(m *stage.Moment, side team.Side) (box art.Rect, zoom float64) {
	floor := m.Model(v.Focus[side]).Floor().Inset(-dockMargin)
	most := v.Docks.Size().ScaledXY(pixel.V(0.34, 0.8))
	if v.OneDock {
		most = v.Docks.Size().ScaledXY(pixel.V(0.52, 1))
	}
	zoom = min(max(readableAt, v.Docks.W/125), most.X/floor.W, most.Y/floor.H)
	box = art.R(v.Docks.X, v.Docks.Bottom()-floor.H*zoom, floor.W*zoom, floor.H*zoom)
	if side == team.Right {
		box.X = v.Docks.Right() - box.W
	}
	return box, zoom
}

// Dock returns the window in which a side's deck is docked at present. It is empty if there is none.
func (v *View) Dock(side team.Side) art.Rect {
	for _, p := range v.panes {
		if p.kind == inDock && p.ship == v.Focus[side] {
			return p.clip
		}
	}
	return art.Rect{}
}

// drawUpright draws a docked or a large deck.
func (v *View) drawUpright(u *ui.UI, m *stage.Moment, p *pane) {
	u.Save()
	if p.kind == inDock {
		u.Cover(p.clip)
		u.Rounded(p.clip, 7, art.Space)
		u.Clip(p.clip.Inset(2))
	} else {
		u.Clip(p.clip)
	}
	u.Transform(p.origin, p.zoom, 0)
	v.drawShip(u, m, p.ship, 1, p.kind == inDock)
	u.Restore()
	if p.kind == large {
		u.Fill(art.Around(v.Screen.Centre(), 4, v.Screen.H), art.Space)
	} else {
		u.Border(p.clip, 7, 2, art.Mix(palette.Side(m.Ship(p.ship).Team), art.Panel, 0.45))
		v.drawIntruderSign(u, m, p.ship, p.clip.At(0.5, 1).Sub(pixel.V(0, 4)))
	}
}

// Pick is what lies at a point of the screen. Whatever is not there is zero, and Room is ship.NoModule.
type Pick struct {
	// InSpace is set unless the point is on a docked or large deck. Hex is then the hex there.
	InSpace bool
	Hex     space.Hex
	// Ship is the ship on which Room lies and Bot stands. Rooms and bots are only picked where the roof is off.
	Ship ecs.ID
	Room ship.ModuleID
	Bot  ecs.ID
}

// Pick returns what lay at a point of the screen when the view was last drawn. A bot is easier to hit than it is large.
func (v *View) Pick(m *stage.Moment, screen pixel.Vec) Pick {
	pick := Pick{InSpace: !v.LargeDecks, Hex: stage.HexAt(v.Camera.ToWorld(screen)), Room: ship.NoModule}
	for _, p := range slices.Backward(v.panes) {
		at, hull := p.toLocal(screen), m.Model(p.ship)
		if !p.clip.Has(screen) || m.Gone(p.ship) || p.kind != inDock && !hull.Has(at, 1+8/p.zoom) {
			continue
		}
		pick.Ship, pick.InSpace = p.ship, p.kind == inSpace
		if p.open < 0.5 {
			break
		}
		pick.Room = hull.PartAt(at)
		reach := max(bots.Size*0.55, 10/p.zoom)
		for _, pose := range m.Aboard(p.ship) {
			if distance := pose.At.To(at).Len(); distance < reach {
				pick.Bot, reach = pose.Bot.ID, distance
			}
		}
		break
	}
	return pick
}

// Spot returns where on the screen a point of a ship's deck is best seen, and how large a square is there.
// The zoom is 0 if no pane shows it; the point is then where it lies in space.
func (v *View) Spot(m *stage.Moment, id ecs.ID, local pixel.Vec) (screen pixel.Vec, zoom float64) {
	for _, p := range slices.Backward(v.panes) {
		if at := p.toScreen(local); p.ship == id && p.open >= 0.5 && p.clip.Has(at) && v.Screen.Has(at) {
			return at, p.zoom
		}
	}
	return v.Camera.ToScreen(m.Placement(id).World(local)), 0
}

// BotSpot is [View.Spot] for a bot.
func (v *View) BotSpot(m *stage.Moment, bot ecs.ID) (screen pixel.Vec, zoom float64) {
	pose := m.Pose(bot)
	return v.Spot(m, pose.Ship, pose.At)
}
