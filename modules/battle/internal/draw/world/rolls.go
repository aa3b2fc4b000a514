package world

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const (
	signLasts = 0.62
	// closeFrom is the zoom at which shots and blows have room for their dice.
	closeFrom = 26
	dieSize   = 12
)

var dieFaces = func() (faces [7]*art.Sprite) {
	// Bit i is set if the face has a pip in cell i of a 3×3 grid.
	for value, pips := range [7]int{0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555} {
		faces[value] = art.NewSprite(12, 12, func(p art.Pen) {
			p.Box(0, 0, 12, 12, 2.4).Paint(art.White)
			for cell := range 9 {
				if pips>>cell&1 != 0 {
					p.Circle(3+3*float64(cell%3), 3+3*float64(cell/3), 1.25)
				}
			}
			p.Paint(art.Space)
		})
	}
	return faces
}()

// DrawRolls draws each blow's damage, what becomes of missiles, and the dice that matter:
// those of the watched bots and ships, a hull's check, and a gamble that went wrong.
func (v *View) DrawRolls(u *ui.UI, m *stage.Moment, watched ...ecs.ID) {
	if v.Hurried {
		return
	}
	u.Save()
	defer u.Restore()
	u.Transform(pixel.ZV, 1, 0) // they belong to the world, and may be cut off with it
	signs := signs{u: u, within: v.Screen, taken: slices.Concat(v.tags, v.Opened)}
	m.EachCue(func(cue *stage.Cue, age float64) {
		if shown := art.Span(age, 0, 0.03) * (1 - art.Span(age, signLasts-0.12, signLasts)); shown > 0 {
			u.Save()
			u.Fade(shown)
			v.drawRoll(&signs, m, cue, age, watched)
			u.Restore()
		}
	})
}

func (v *View) drawRoll(s *signs, m *stage.Moment, cue *stage.Cue, age float64, watched []ecs.ID) {
	u, id := s.u, cue.Event.Where()
	note := func(missile ecs.ID, key string, color pixel.RGBA) {
		if at := v.Camera.ToScreen(missileAt(m, missile, m.Time-age)); !v.LargeDecks && v.Open.Has(at) {
			s.drawNote(at, u.T(key), color)
		}
	}
	switch e := cue.Event.(type) {
	case battle.Checked:
		at, zoom := v.Spot(m, id, m.Model(id).Square(e.Job.At))
		matters := e.Job.Action.Cost() == ship.Guns && zoom >= closeFrom || e.Job.Action == crew.LaunchMissile && !e.Success
		if zoom > 0 && (matters || slices.Contains(watched, e.Bot)) {
			s.drawDice(at, zoom*bots.Size*0.6+2, spell(u, &e, palette.Role(m.After.Bot(e.Bot).Role)))
		}
	case battle.Blow:
		at, zoom := v.outside(m, id), v.Camera.Zoom
		at.Y -= min(0.6*m.Model(id).Radius()*zoom, 90) + 50*age // clear of the sparks
		if len(e.Hits) > 0 && (v.LargeDecks || zoom >= closeFrom) {
			at, zoom = v.Spot(m, id, m.Model(id).Room(e.Hits[0].Module).At(0.5, 0.2))
		}
		detail := zoom >= closeFrom || slices.Contains(watched, id)
		smoulders := e.Source == battle.ByFire || e.Source == battle.ByLeak
		if v.Screen.Has(at) && zoom > 0 && (detail || !smoulders) {
			s.drawDamage(at, &e, detail)
		}
	case battle.HullChecked:
		if at := v.outside(m, id).Add(pixel.V(0, 80)); e.Risk > 0 && v.Screen.Has(at) {
			needs := " " + u.T("roll.needs", "need", lang.N(e.Need))
			s.drawDice(at, 0, diceSign{u.T("roll.hull") + " ", needs, e.Dice[:], !e.Exploded, art.Orange})
		}
	case battle.MissileAttacked:
		if !e.Hit {
			note(e.Missile, "roll.overshot", art.Quiet)
		}
	case battle.MissileJammed:
		note(e.Missile, "roll.jammed", art.Green)
	}
}

// outside returns where a ship is on the screen, leaving docks aside. It is off the screen if the ship is not shown.
func (v *View) outside(m *stage.Moment, id ecs.ID) pixel.Vec {
	if !v.LargeDecks {
		return v.Camera.ToScreen(m.Placement(id).At)
	}
	if at, zoom := v.Spot(m, id, pixel.ZV); zoom > 0 {
		return at
	}
	return v.Screen.Max()
}

// diceSign is dice between two texts, and a tick or a cross.
type diceSign struct {
	before, after string
	dice          []int
	success       bool
	color         pixel.RGBA
}

func spell(u *ui.UI, roll *battle.Checked, color pixel.RGBA) diceSign {
	against := u.T("roll.against", "skill", lang.N(roll.Check.Skill), "difficulty", lang.N(roll.Check.Difficulty))
	if roll.ScanReroll {
		against = u.T("roll.with-scan", "roll", against)
	}
	return diceSign{u.Say(narration.Action(roll.Job)) + " ", against, roll.Dice[:], roll.Success, color}
}

func (s *signs) drawDice(at pixel.Vec, clearance float64, roll diceSign) {
	const height = 21
	u, style := s.u, art.Small.In(art.Ink)
	sign := s.place(at, clearance, style.Width(roll.before)+style.Width(roll.after)+2*dieSize+height+8, height)
	icon, verdict := ui.IconCheck, art.Green
	if !roll.success {
		icon, verdict, roll.color = ui.IconClose, art.Orange, art.Mix(art.Edge, art.Quiet, 0.3)
	}
	u.Cover(sign)
	u.Box(sign, 5, art.Space.Scaled(0.9), art.Mix(roll.color, art.Space, 0.25))
	pen := sign.At(0, 0.5).Add(pixel.V(5.5, 0))
	pen.X += u.Text(pen, roll.before, style)
	for _, die := range roll.dice {
		u.Sprite(dieFaces[die], art.R(pen.X, pen.Y-dieSize/2, dieSize, dieSize), art.Mix(art.Ink, art.Quiet, 0.35))
		pen.X += dieSize + 1.5
	}
	pen.X += u.Text(pen, roll.after, style)
	u.Sprite(icon, art.R(pen.X+1.5, pen.Y-6, 12, 12), verdict)
}

func (s *signs) drawNote(at pixel.Vec, text string, color pixel.RGBA) {
	style := art.Strong.Sized(13).Centred().In(color)
	sign := s.place(at, 14, style.Width(text)+12, 21)
	s.u.Cover(sign)
	s.u.Rounded(sign, 5, art.Space.Scaled(0.8))
	s.u.Text(sign.Centre(), text, style)
}

// drawDamage shows a blow's damage, and in detail also its dice, of which those that were stopped are struck out.
func (s *signs) drawDamage(at pixel.Vec, blow *battle.Blow, detail bool) {
	u, text := s.u, "–"+lang.N(blow.HullDamage)
	style := art.Heading.In(art.Mix(art.Orange, art.White, 0.3))
	if blow.HullDamage == 0 {
		text, style = u.T("roll.stopped"), art.Strong.Sized(13).In(art.Green)
	}
	var dice []int
	if detail {
		dice = slices.Concat(blow.Dropped, blow.Soaked, blow.Kept)
	}
	sign := s.place(at, 0, style.Width(text)+float64(len(dice))*(dieSize+2)+14, 24)
	u.Cover(sign)
	u.Rounded(sign, 12, art.Space.Scaled(0.6))
	pen := sign.At(0, 0.5).Add(pixel.V(6, 0))
	for i, die := range dice {
		face := art.R(pen.X, pen.Y-dieSize/2, dieSize, dieSize)
		if i < len(dice)-len(blow.Kept) {
			u.Sprite(dieFaces[die], face, art.Green.Scaled(0.5))
			u.Line(face.At(-0.1, 1.1), face.At(1.1, -0.1), 1.4, art.Green)
		} else {
			u.Sprite(dieFaces[die], face, art.Amber)
		}
		pen.X += dieSize + 2
	}
	u.Text(pen.Add(pixel.V(1, 0)), text, style)
}
