package stage

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/cutaway"
	"github.com/allhands/allhands/modules/battle/internal/words"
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

// tagger lays small signs over the world, each where no earlier one is.
type tagger struct {
	u     *ui.UI
	taken []art.Rect
}

// place returns a free spot for a tag as near as can be above a point of the screen.
func (t *tagger) place(at art.Vec, clearance, width, height float64) art.Rect {
	var tag art.Rect
	for try := range 6 {
		distance := clearance + height/2 + float64(try/2)*(height+2)
		if try%2 == 0 {
			distance = -distance
		}
		tag = art.Around(at.Add(art.V(0, distance)), width, height)
		if !slices.ContainsFunc(t.taken, func(other art.Rect) bool { return !other.Intersect(tag).Empty() }) {
			break
		}
	}
	t.taken = append(t.taken, tag)
	return tag
}

// DrawRolls draws each roll beside the bot that made it, and each blow's damage on the ship.
// The canvas shows the world; the tags keep their size on the screen. The bot that detailed
// picks has its rolls spelled out at every zoom.
func (f *Field) DrawRolls(u *ui.UI, m *Moment, detailed func(side battle.Side, bot int) bool) {
	zoom := u.Zoom()
	u.Save()
	defer u.Restore()
	u.Transform(art.Vec{}, 1/zoom, 0)
	t, placing := tagger{u: u}, m.Earlier
	m.eachCue(func(script *Script, cue *Cue, age float64) {
		if script != placing {
			t.taken, placing = t.taken[:0], script
		}
		u.Save()
		defer u.Restore()
		u.Fade(art.Span(age, 0, 0.03) * (1 - art.Span(age+cue.At, tagsGone-0.12, tagsGone)))
		switch e := cue.Event.(type) {
		case battle.Checked:
			bot := &script.After.Crews[e.Side][e.Bot]
			at := f.Ships[e.Side].World(f.Ships[e.Side].Square(e.Job.At)).Mul(zoom)
			spelled := zoom >= wordsFrom || zoom >= weaponWordsFrom && e.Job.Action.Cost() == ship.Guns || detailed(e.Side, e.Bot)
			t.drawRoll(at, zoom*cutaway.BotSize/2+1, &e, cutaway.RoleColor(bot.Role), spelled)
		case battle.Blow:
			at := f.Ships[e.Side].Centre
			if len(e.Hits) > 0 {
				at = f.RoomCentre(e.Side, e.Hits[0].Module)
			}
			t.drawDamage(at.Mul(zoom), &e)
		}
	})
}

func (t *tagger) drawRoll(at art.Vec, clearance float64, roll *battle.Checked, color art.Color, spelled bool) {
	u := t.u
	before, after := "", ""
	if spelled {
		before = u.Say(words.Action(roll.Job)) + " "
		after = u.T("roll.against", "skill", lang.N(roll.Check.Skill), "difficulty", lang.N(roll.Check.Difficulty))
		if roll.ScanReroll {
			after = u.T("roll.with-scan", "roll", after)
		}
	}
	style, height := art.Small.In(art.Ink), 17.0
	if spelled {
		height = 21
	}
	tag := t.place(at, clearance, style.Width(before)+style.Width(after)+2*dieSize+height+8, height)
	icon, verdict := ui.IconCheck, art.Green
	if !roll.Success {
		icon, verdict, color = ui.IconClose, art.Orange, art.Edge.Mix(art.Quiet, 0.3)
	}
	u.Box(tag, 5, art.Space.Fade(0.9), color.Mix(art.Space, 0.25))
	pen := tag.At(0, 0.5).Add(art.V(height/2-5, 0))
	pen.X += u.Text(pen, before, style)
	for _, die := range roll.Dice {
		u.Sprite(dieFaces[die], art.R(pen.X, pen.Y-dieSize/2, dieSize, dieSize), art.Ink.Mix(art.Quiet, 0.35))
		pen.X += dieSize + 1.5
	}
	pen.X += u.Text(pen, after, style)
	u.Sprite(icon, art.R(pen.X+1.5, pen.Y-6, 12, 12), verdict)
}

// drawDamage shows the dice that the Shields took in green, those that counted, and the damage.
func (t *tagger) drawDamage(at art.Vec, blow *battle.Blow) {
	u, text := t.u, "–"+lang.N(blow.HullDamage)
	style := art.Heading.In(art.Orange.Mix(art.White, 0.3))
	tag := t.place(at, -12, style.Width(text)+float64(len(blow.Dropped)+len(blow.Kept))*(dieSize+2)+14, 24)
	u.Box(tag, 6, art.Space.Fade(0.9), art.Orange)
	pen := tag.At(0, 0.5).Add(art.V(6, 0))
	for i, die := range slices.Concat(blow.Dropped, blow.Kept) {
		tint := art.Amber
		if i < len(blow.Dropped) {
			tint = art.Green.Fade(0.5)
		}
		u.Sprite(dieFaces[die], art.R(pen.X, pen.Y-dieSize/2, dieSize, dieSize), tint)
		if i < len(blow.Dropped) {
			u.Line(pen.Add(art.V(-1, 7)), pen.Add(art.V(dieSize+1, -7)), 1.4, art.Green)
		}
		pen.X += dieSize + 2
	}
	u.Text(pen.Add(art.V(2, 0)), text, style)
}

// Underway calls show for each point of power and each Scan that is on its way, with how far it has come.
func (m *Moment) Underway(show func(event battle.Event, progress float64)) {
	for _, cue := range m.Between(m.Time, m.Time+flight) {
		switch cue.Event.(type) {
		case battle.PowerMoved, battle.ScanGained:
			show(cue.Event, 1-(cue.At-m.Time)/flight)
		}
	}
}
