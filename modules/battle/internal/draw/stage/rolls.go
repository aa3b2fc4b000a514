package stage

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const (
	// tagsGone is the time in the next phase by which a phase's tags have faded.
	tagsGone = 1.2
	// wordsFrom is the zoom at which every roll has room for words.
	wordsFrom = 34
	// weaponWordsFrom is the same for shots and launches, which matter most.
	weaponWordsFrom = 12
	dieSize         = 12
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

// tagger lays small signs over the world, each where it hides no bot and no earlier sign.
type tagger struct {
	u     *ui.UI
	taken []art.Rect
}

// clear starts again with only a phase's bots in the way, where they come to stand.
func (t *tagger) clear(f *Field, script *Script, zoom float64) {
	t.taken = t.taken[:0]
	for side := range battle.Sides {
		for i := range script.After.Crews[side] {
			t.taken = append(t.taken, art.Around(f.standing(script, side, i).Scaled(zoom), zoom*cutaway.BotSize, zoom*cutaway.BotSize))
		}
	}
}

// place returns the spot beside a point of the screen at which a tag hides least. Above is best.
func (t *tagger) place(at pixel.Vec, clearance, width, height float64) (best art.Rect) {
	up, aside, least := clearance+height/2, clearance+width/2, math.Inf(1)
	for _, offset := range []pixel.Vec{
		{Y: -up}, {Y: up}, {X: aside}, {X: -aside}, {X: width / 2, Y: -up}, {X: -width / 2, Y: -up},
		{X: width / 2, Y: up}, {X: -width / 2, Y: up}, {Y: -up - height - 2}, {Y: up + height + 2},
	} {
		tag, hidden := art.Around(at.Add(offset), width, height), 0.0
		for _, other := range t.taken {
			if both := other.Intersect(tag); !both.Empty() {
				hidden += both.W * both.H
			}
		}
		if hidden < least {
			best, least = tag, hidden
		}
	}
	t.taken = append(t.taken, best)
	return best
}

// DrawRolls draws each roll beside the bot that made it, each blow's damage on the ship, and
// what becomes of missiles. The canvas shows the world; the tags keep their size on the screen.
// The bot that detailed picks has its rolls spelled out at every zoom.
func (f *Field) DrawRolls(u *ui.UI, m *Moment, detailed func(side battle.Side, bot int) bool) {
	zoom := u.Zoom()
	u.Save()
	defer u.Restore()
	u.Transform(pixel.Vec{}, 1/zoom, 0)
	t := tagger{u: u}
	var placing *Script
	m.eachCue(func(script *Script, cue *Cue, age float64) {
		shown := art.Span(age, 0, 0.03) * (1 - art.Span(age+cue.At, tagsGone-0.12, tagsGone))
		if shown == 0 {
			return
		}
		if script != placing {
			placing = script
			t.clear(f, script, zoom)
		}
		u.Save()
		defer u.Restore()
		u.Fade(shown)
		side := cue.Event.Whose()
		switch e := cue.Event.(type) {
		case battle.Checked:
			tag := rollTag{dice: e.Dice[:], success: e.Success, color: cutaway.RoleColor(script.After.Crews[side][e.Bot].Role)}
			if zoom >= wordsFrom || zoom >= weaponWordsFrom && e.Job.Action.Cost() == ship.Guns || detailed(side, e.Bot) {
				tag.spell(u, &e)
			}
			t.drawRoll(f.Ships[side].World(f.Ships[side].Square(e.Job.At)).Scaled(zoom), zoom*cutaway.BotSize/2+1, tag)
		case battle.Blow:
			at := f.Ships[side].Centre
			if len(e.Hits) > 0 {
				at = f.RoomCentre(side, e.Hits[0].Module)
			}
			t.drawDamage(at.Scaled(zoom), &e)
		case battle.HullChecked:
			if e.Risk > 0 {
				tag := rollTag{u.T("roll.hull") + " ", " " + u.T("roll.needs", "need", lang.N(e.Need)), e.Dice[:], !e.Exploded, art.Orange}
				t.drawRoll(f.Ships[side].Centre.Scaled(zoom), 0, tag)
			}
		case battle.MissileAttacked:
			if missile := script.Before.Missiles[side].Find(e.Missile); missile != nil && !e.Hit {
				way, _ := f.missileWay(script, side, missile)
				t.drawNote(way.at(cue.At).Scaled(zoom), "roll.overshot", art.Quiet)
			}
		case battle.MissileJammed:
			t.drawNote(spotIn(script.After, side, e.Missile, e.Hex).Scaled(zoom), "roll.jammed", art.Green)
		case battle.MissileExpired:
			t.drawNote(spotIn(script.After, side, e.Missile, e.Hex).Scaled(zoom), "roll.expired", art.Quiet)
		}
	})
}

// rollTag is dice between two texts, which may both be empty, and a tick or a cross.
type rollTag struct {
	before, after string
	dice          []int
	success       bool
	color         pixel.RGBA
}

func (r *rollTag) spell(u *ui.UI, roll *battle.Checked) {
	r.before = u.Say(narration.Action(roll.Job)) + " "
	r.after = u.T("roll.against", "skill", lang.N(roll.Check.Skill), "difficulty", lang.N(roll.Check.Difficulty))
	if roll.ScanReroll {
		r.after = u.T("roll.with-scan", "roll", r.after)
	}
}

func (t *tagger) drawRoll(at pixel.Vec, clearance float64, roll rollTag) {
	u, style, height := t.u, art.Small.In(art.Ink), 17.0
	if roll.before != "" {
		height = 21
	}
	tag := t.place(at, clearance, style.Width(roll.before)+style.Width(roll.after)+2*dieSize+height+8, height)
	icon, verdict := ui.IconCheck, art.Green
	if !roll.success {
		icon, verdict, roll.color = ui.IconClose, art.Orange, art.Mix(art.Edge, art.Quiet, 0.3)
	}
	u.Box(tag, 5, art.Space.Scaled(0.9), art.Mix(roll.color, art.Space, 0.25))
	pen := tag.At(0, 0.5).Add(pixel.V(height/2-5, 0))
	pen.X += u.Text(pen, roll.before, style)
	for _, die := range roll.dice {
		u.Sprite(dieFaces[die], art.R(pen.X, pen.Y-dieSize/2, dieSize, dieSize), art.Mix(art.Ink, art.Quiet, 0.35))
		pen.X += dieSize + 1.5
	}
	pen.X += u.Text(pen, roll.after, style)
	u.Sprite(icon, art.R(pen.X+1.5, pen.Y-6, 12, 12), verdict)
}

func (t *tagger) drawNote(at pixel.Vec, key string, color pixel.RGBA) {
	text, style := t.u.T(key), art.Strong.Sized(13).Centred().In(color)
	tag := t.place(at, 14, style.Width(text)+12, 21)
	t.u.Rounded(tag, 5, art.Space.Scaled(0.8))
	t.u.Text(tag.Centre(), text, style)
}

// drawDamage shows the dice that the Shields took in green, those that counted, and the damage.
func (t *tagger) drawDamage(at pixel.Vec, blow *battle.Blow) {
	u, text := t.u, "–"+lang.N(blow.HullDamage)
	style := art.Heading.In(art.Mix(art.Orange, art.White, 0.3))
	tag := t.place(at, 0, style.Width(text)+float64(len(blow.Dropped)+len(blow.Kept))*(dieSize+2)+14, 24)
	u.Box(tag, 6, art.Space.Scaled(0.9), art.Orange)
	pen := tag.At(0, 0.5).Add(pixel.V(6, 0))
	for i, die := range slices.Concat(blow.Dropped, blow.Kept) {
		tint := art.Amber
		if i < len(blow.Dropped) {
			tint = art.Green.Scaled(0.5)
		}
		u.Sprite(dieFaces[die], art.R(pen.X, pen.Y-dieSize/2, dieSize, dieSize), tint)
		if i < len(blow.Dropped) {
			u.Line(pen.Add(pixel.V(-1, 7)), pen.Add(pixel.V(dieSize+1, -7)), 1.4, art.Green)
		}
		pen.X += dieSize + 2
	}
	u.Text(pen.Add(pixel.V(2, 0)), text, style)
}
