package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

// Mode is who moves the camera.
type Mode uint8

// The modes. A pan hands the camera to the player, and so does a zoom unless it is Following.
const (
	Framing Mode = iota
	ByHand
	Following
	Directing
)

const (
	// closestFraming is as near as the camera comes to a fleet.
	closestFraming = 13
	// FollowZoom shows a few rooms.
	FollowZoom = 44
)

// rig is what the camera remembers between frames.
type rig struct {
	// riding is the ship with which it moves, and rode where that last was.
	riding ecs.ID
	rode   stage.Placement
	// middle is the last middle of the fleets, and seconds the battle's time then.
	middle  pixel.Vec
	seconds float64
	// followZoom is the player's choice while Following.
	followZoom float64
}

// Toggle switches to a mode, or back to Framing if that is the mode already.
func (v *View) Toggle(mode Mode) {
	if v.Mode == mode {
		mode = Framing
	}
	v.Mode, v.LargeDecks, v.rig.followZoom = mode, false, 0
}

// Follow keeps the camera on a bot or a ship, at a zoom. With 0 it takes one that suits.
func (v *View) Follow(id ecs.ID, zoom float64) {
	v.Mode, v.Followed, v.LargeDecks, v.rig.followZoom = Following, id, false, zoom
}

// Steer moves the camera for this frame. The touch is that of a surface over the Screen.
func (v *View) Steer(u *ui.UI, m *stage.Moment, touch ui.Touch) {
	lens := &v.Camera
	if u.Pressed(ui.KeyHome) {
		v.Mode, v.LargeDecks = Framing, false
	}
	v.Glide(u, m)
	if v.LargeDecks {
		return
	}
	pan, factor := lens.Asked(u, touch)
	about := u.Pointer()
	if !v.Open.Has(about) {
		about = v.Open.Centre()
	}
	switch {
	case pan != pixel.ZV:
		lens.Pan(pan)
		v.takeOver(m, v.Open.Centre())
	case factor != 1 && v.Mode == Following:
		v.rig.followZoom = pixel.Clamp(v.rig.followZoom*factor, farthest, nearest)
	case factor != 1:
		if pick := v.Pick(m, about); !pick.InSpace && factor > 1 { // zooming into a dock leads into that ship
			v.Follow(pick.Ship, 0)
			return
		}
		lens.ZoomAbout(about, factor)
		v.takeOver(m, about)
	}
}

// takeOver gives the player the camera. It rides with the ship near a point of the screen, which would else fly off.
func (v *View) takeOver(m *stage.Moment, about pixel.Vec) {
	var nearest ecs.ID
	at, least := v.Camera.ToWorld(about), 2.0
	for i := range m.Ships {
		id := m.Ships[i].ID
		if radii := m.Placement(id).At.To(at).Len() / m.Model(id).Radius(); radii < least && !m.Gone(id) {
			nearest, least = id, radii
		}
	}
	v.Mode = ByHand
	v.ride(m, nearest)
}

// Glide moves the camera as its mode asks, and takes no input.
func (v *View) Glide(u *ui.UI, m *stage.Moment) {
	v.Camera.Viewport = v.Screen
	if v.Mode == ByHand {
		v.ride(m, v.rig.riding)
		return
	}
	if v.Mode == Directing && !v.Hurried {
		v.focusOnAction(m)
	}
	subject, local, zoom := v.closeUp(m)
	if u.ReducedMotion && v.Mode == Framing {
		subject = 0 // nobody asked for a cut
	}
	v.ride(m, subject)
	centre, fleetZoom, middle := v.frameFleets(m)
	settle := 0.5
	if subject != 0 {
		if m.After.Result.Over() {
			settle = 0.9
		}
		centre = m.Placement(subject).World(local).Add(v.Open.Centre().To(v.Screen.Centre()).Scaled(1 / zoom))
	} else {
		// Going with the fleets first leaves the glide only what changes between them.
		if step := math.Abs(m.Seconds() - v.rig.seconds); step > 0 && v.rig.middle.To(middle).Len() < 80*step {
			v.Camera.Centre = v.Camera.Centre.Add(v.rig.middle.To(middle))
		}
		zoom = fleetZoom
		if v.Camera.Zoom < 1.05*zoom && !v.Hurried {
			settle = 1.5
		}
	}
	v.rig.middle, v.rig.seconds = middle, m.Seconds()
	share := art.Approach(u.Elapsed, settle)
	if u.ReducedMotion || v.Camera.Zoom == 0 {
		share = 1
	}
	v.Camera.Approach(centre, zoom, share)
}

// ride moves the camera as far as a ship has carried the point that it looks at.
func (v *View) ride(m *stage.Moment, id ecs.ID) {
	if id != 0 {
		now := m.Placement(id)
		if id == v.rig.riding && now != v.rig.rode {
			v.Camera.Centre = now.World(v.rig.rode.Local(v.Camera.Centre))
		}
		v.rig.rode = now
	}
	v.rig.riding = id
}

// closeUp returns the point of a ship that the camera should be on, or no ship.
func (v *View) closeUp(m *stage.Moment) (id ecs.ID, local pixel.Vec, zoom float64) {
	switch v.Mode {
	case Following:
		id, zoom = v.Followed, 2*readableAt
		if m.After.Bot(id) != nil {
			pose := m.Pose(id)
			id, local, zoom = pose.Ship, pose.At, FollowZoom
		}
		if m.After.Ship(id) == nil || m.Gone(id) {
			v.Mode = Framing
			return 0, pixel.ZV, 0
		}
		if v.rig.followZoom == 0 {
			v.rig.followZoom = zoom
		}
		if id == v.Followed {
			local = v.lean(m, id, v.rig.followZoom)
		}
		return id, local, v.rig.followZoom
	case Directing:
		shot := direct(m)
		if shot.ship != 0 && !v.Hurried && !m.Gone(shot.ship) {
			return shot.ship, shot.at, min(v.Open.H/16, FollowZoom)
		}
	}
	id, radii := v.finale(m)
	if id == 0 {
		return 0, pixel.ZV, 0
	}
	return id, pixel.ZV, min(v.Open.W, v.Open.H) / (radii * m.Model(id).Radius())
}
