package forms

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// TrialSeed begins every trial, so that two results differ only by what the player
// changed. No battle that is watched has a seed this high.
const TrialSeed = 1 << 40

// Picker is menus for the ships and doctrines of a match.
type Picker struct {
	// Hulls is what the library held when the picker was made.
	Hulls     []*ship.Hull
	doctrines []*doctrine.Doctrine

	hullMenus    [battle.Sides]ui.Menu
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
func (p *Picker) DrawHull(u *ui.UI, r art.Rect, m *scenario.Match, side battle.Side) {
	name := func(h *ship.Hull) string { return u.Say(narration.Class(h)) }
	pick(u, r, &p.hullMenus[side], p.Hulls, &m.Hulls[side], name(m.Hulls[side]), name)
}

// DrawEnemy lets the player choose the right ship and its doctrine.
func (p *Picker) DrawEnemy(u *ui.UI, r art.Rect, m *scenario.Match) {
	p.DrawHull(u, r.Column(0, 2, ui.Gap), m, battle.Right)
	pick(u, r.Column(1, 2, ui.Gap), &p.doctrineMenu, p.doctrines, &m.Doctrines[battle.Right], m.Doctrine(battle.Right).Name,
		func(d *doctrine.Doctrine) string { return d.Name })
}

func pick[T any](u *ui.UI, r art.Rect, menu *ui.Menu, all []T, chosen *T, label string, name func(T) string) {
	names := make([]string, len(all))
	for i, item := range all {
		names[i] = name(item)
	}
	if i, picked := menu.Draw(u, r, ui.Button{Label: label}, slices.Index(names, label), names...); picked {
		*chosen = all[i]
	}
}

// DrawFixed names the right ship and its doctrine where the player has no choice.
func DrawFixed(u *ui.UI, r art.Rect, m scenario.Match) {
	u.Label(r, u.Say(narration.Class(m.Hulls[battle.Right]))+" · "+m.Doctrine(battle.Right).Name, art.Strong)
}
