package forms

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// TrialSeed begins every trial, so that two results differ only by what the player
// changed. No battle that is watched has a seed this high.
const TrialSeed = 1 << 40

// Picker is menus for the ships and doctrines of a match.
type Picker struct {
	// Hulls is what the library held when the picker was made.
	Hulls     []*ship.Hull
	doctrines []*doctrine.Doctrine

	hullMenus    [team.Sides]ui.Menu
	doctrineMenu ui.Menu
}

// NewPicker reads the library. It passes over unusable files, of which the set-up
// screen has told already.
func NewPicker(home store.Store) *Picker {
	p := &Picker{}
	p.Hulls, _ = scenario.Hulls(home)
	p.doctrines, _ = scenario.Doctrines(home)
	return p
}

// DrawHull lets the player choose one side's ship.
func (p *Picker) DrawHull(u *ui.UI, r art.Rect, m *scenario.Match, side team.Side) {
	name := func(h *ship.Hull) string { return u.Say(narration.Class(h)) }
	if hull := pick(u, r, &p.hullMenus[side], p.Hulls, name(m.Hull(side)), name); hull != nil {
		m.SetHull(side, hull)
	}
}

// DrawEnemy lets the player choose the right ship and its doctrine.
func (p *Picker) DrawEnemy(u *ui.UI, r art.Rect, m *scenario.Match) {
	p.DrawHull(u, r.Column(0, 2, ui.Gap), m, team.Right)
	name := func(d *doctrine.Doctrine) string { return u.BuiltIn(d.Name) }
	if d := pick(u, r.Column(1, 2, ui.Gap), &p.doctrineMenu, p.doctrines, name(m.Doctrine(team.Right)), name); d != nil {
		m.SetDoctrine(team.Right, d)
	}
}

// pick returns what the player picks just now, or nil.
func pick[T any](u *ui.UI, r art.Rect, menu *ui.Menu, all []*T, label string, name func(*T) string) *T {
	names := make([]string, len(all))
	for i, item := range all {
		names[i] = name(item)
	}
	if i, picked := menu.Draw(u, r, ui.Button{Label: label}, slices.Index(names, label), names...); picked {
		return all[i]
	}
	return nil
}

// DrawFixed names the right ship and its doctrine where the player has no choice.
func DrawFixed(u *ui.UI, r art.Rect, m scenario.Match) {
	u.Label(r, u.Say(narration.Class(m.Hull(team.Right)))+" · "+u.BuiltIn(m.Doctrine(team.Right).Name), art.Strong)
}
