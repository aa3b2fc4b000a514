package campaign

import "github.com/allhands/allhands/game/lang"

func (v *Voyage) note(tone Tone, what lang.Phrase) { v.noteBot(tone, "", what) }

func (v *Voyage) noteBot(tone Tone, bot string, what lang.Phrase) {
	last := v.Last()
	last.Changes, last.Hull = append(last.Changes, Change{tone, what, bot}), v.Ship.HullLeft()
}

// signed writes a change with its sign.
func signed(n int) string {
	if n < 0 {
		return "−" + lang.N(-n)
	}
	return "+" + lang.N(n)
}

func (v *Voyage) noteNumber(what string, change int) {
	if change != 0 {
		v.note(toneOf(change), lang.P("voyage.change."+what, "n", signed(change)))
	}
}

func (v *Voyage) changeSalvage(by int) {
	by = max(by, -v.Salvage)
	v.Salvage += by
	v.noteNumber("salvage", by)
}

func (v *Voyage) changeLead(by int) {
	v.Lead += by
	v.noteNumber("lead", by)
}

func (v *Voyage) changeHull(percent int) {
	if percent != 0 {
		before := v.Ship.HullLeft()
		v.Ship.patch(percent)
		v.noteNumber("hull", v.Ship.HullLeft()-before)
	}
}

func (v *Voyage) mendModules() {
	if count := len(v.Ship.Slagged); count > 0 {
		v.Ship.Slagged = nil
		v.note(Gain, lang.P("voyage.change.mended", "count", lang.N(count)))
	}
}
