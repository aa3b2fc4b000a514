package setup

import (
	"slices"
	"strconv"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship/space"
)

const footerHeight = 70

// ranges are the starting distances on offer.
var ranges = []int{8, battle.DefaultRange, 30}

// footer is the state of the controls that concern both sides.
type footer struct {
	terrain, rules ui.Menu
	seed           ui.Field
}

func (s *screen) drawFooter(u *ui.UI, r art.Rect) {
	const narrowest = 984
	u.Glass(r)
	r = r.Pad(ui.Margin, 6)
	stretch := min(r.W/narrowest, 1.3)
	captioned := func(width float64, key string) art.Rect {
		box := r.CutLeft(width * stretch)
		r.CutLeft(ui.Margin * stretch)
		caption := box.CutTop(22)
		u.Label(caption, u.T(key), art.Small)
		u.Tooltip(caption, u.T(key+".tip"))
		return box.CutTop(ui.ControlHeight)
	}
	s.drawTerrainMenu(u, captioned(146, "setup.terrain"))
	s.drawRulesMenu(u, captioned(116, "setup.rules"))
	s.drawRanges(u, captioned(120, "setup.range"))

	seed, field := captioned(136, "setup.seed"), &s.footer.seed
	if u.ButtonRight(&seed, ui.Button{Icon: ui.IconDice, Tip: u.T("setup.new-seed")}) {
		field.Text = strconv.FormatUint(cli.RandomSeed(), 10)
	}
	field.Hint = u.T("setup.random")
	_, entered := field.Draw(u, seed)

	button := ui.Button{Label: u.T("setup.launch"), Icon: ui.IconPlay, Primary: true, Default: true}
	launch := u.Button(r.CutRight(170*stretch).Pad(0, 4), button)
	r.CutLeft(r.W - 222*stretch)
	part := 0
	if s.match.Captain {
		part = 1
	}
	u.Choice(captioned(210, "setup.part"), &part, u.T("setup.watch"), u.T("setup.captain"))
	s.match.Captain = part == 1
	if launch || entered {
		s.launch()
	}
}

func (s *screen) drawTerrainMenu(u *ui.UI, r art.Rect) {
	var names []string
	for region := range space.Regions {
		names = append(names, u.T("terrain."+region.String()))
	}
	chosen := int(s.match.Region)
	s.footer.terrain.Select(u, r, &chosen, names...)
	s.match.Region = space.Region(chosen)
}

func (s *screen) drawRulesMenu(u *ui.UI, r art.Rect) {
	var names []string
	for _, rules := range s.stock.rules {
		names = append(names, u.BuiltIn(rules.Name))
	}
	chosen := slices.Index(s.stock.rules, s.match.Rules)
	if s.footer.rules.Select(u, r, &chosen, names...) {
		s.match.UseRules(s.stock.rules[chosen])
	}
}

func (s *screen) drawRanges(u *ui.UI, r art.Rect) {
	offered := ranges
	if !slices.Contains(offered, s.match.Range) {
		offered = slices.Sorted(slices.Values(append(slices.Clone(ranges), s.match.Range)))
	}
	var labels []string
	for _, hexes := range offered {
		labels = append(labels, lang.N(hexes))
	}
	chosen := slices.Index(offered, s.match.Range)
	u.Choice(r, &chosen, labels...)
	s.match.Range = offered[chosen]
}
