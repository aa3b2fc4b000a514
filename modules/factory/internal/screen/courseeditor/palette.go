package courseeditor

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *screen) drawPalette(u *ui.UI, r art.Rect) {
	const columns, gap = 5, 4
	size := (r.W + gap) / columns
	var row art.Rect
	for i, t := range palette {
		if i%columns == 0 {
			row = r.CutTop(size).Pad(0, gap/2)
		}
		box, name := row.Column(i%columns, columns, gap), u.T("workshop.tool."+t.name)
		if u.Tile(box, ui.Button{Selected: t == s.tool, Tip: name}).Clicked {
			s.tool = t
		}
		u.Name(box, name)
		if t.icon != nil {
			u.Sprite(t.icon, art.Around(box.Centre(), 22, 22), art.Ink)
		} else {
			u.Save()
			u.Clip(box.Inset(3)) // which leaves out the board's rim
			draw.Preview(u.Canvas, box.Inset(-2), t.sample(s.settings), draw.Machinery{})
			u.Restore()
		}
		if t == s.tool {
			u.Border(box, 7, 2, ui.Accent)
		}
	}
	r.CutTop(ui.Gap)
	u.Label(r.CutTop(24), u.T("workshop.tool."+s.tool.name), art.Heading.Sized(16))
	u.Flow(&r, u.T("workshop.tool."+s.tool.name+".hint"), art.Small, ui.Margin)
	s.drawOption(u, r)
}

func (s *screen) drawOption(u *ui.UI, r art.Rect) {
	if s.tool.option == tileOption {
		s.drawTiles(u, r)
		return
	}
	heading := map[option]string{
		facingOption: "workshop.facing", strengthOption: "workshop.strength", phasesOption: "workshop.phases",
	}[s.tool.option]
	if heading == "" {
		return
	}
	u.Label(r.CutTop(22), u.T(heading), art.Strong)
	switch row := r.CutTop(ui.ControlHeight); s.tool.option {
	case facingOption:
		s.drawFacings(u, row)
	case strengthOption:
		chosen := int(s.settings.strength) - 1
		u.Choice(row, &chosen, "1", "2", "3")
		s.settings.strength = uint8(chosen + 1)
	case phasesOption:
		for phase := 1; phase <= board.PhaseCount; phase++ {
			toggled := s.settings.phases ^ board.PhasesOf(phase)
			button := ui.Button{Label: lang.N(phase), Selected: s.settings.phases.Has(phase)}
			if u.Button(row.Column(phase-1, board.PhaseCount, 4), button) && toggled != 0 {
				s.settings.phases = toggled
			}
		}
	}
}

func (s *screen) drawFacings(u *ui.UI, r art.Rect) {
	dirs := board.Dirs()
	for i, d := range dirs {
		box := r.Column(i, len(dirs), 4)
		if u.Tile(box, ui.Button{Selected: d == s.settings.facing, Tip: u.Say(draw.DirName(d))}).Clicked {
			s.settings.facing = d
		}
		u.SpriteTurned(draw.IconArrow, art.Around(box.Centre(), 16, 16), draw.Angle(d), art.Ink)
	}
	if u.Pressed("R") {
		s.settings.facing = s.settings.facing.Right()
	}
}

func (s *screen) drawTiles(u *ui.UI, r art.Rect) {
	const columns = 3
	row := r.CutTop(ui.ControlHeight)
	if u.Button(row.CutRight(ui.ControlHeight), ui.Button{Icon: ui.IconRestart, Tip: u.T("workshop.turn")}) ||
		u.Pressed("R") {
		s.settings.turns = (s.settings.turns + 1) % 4
	}
	u.Label(row, s.tileName(u, s.settings.tile), art.Strong)
	r.CutTop(4)
	rows := (len(s.tiles) + columns - 1) / columns
	s.tileScroll.List(u, r, rows, (r.W-ui.ScrollBarWidth)/columns, func(row int, line art.Rect) {
		for i := row * columns; i < min((row+1)*columns, len(s.tiles)); i++ {
			box, shown := line.Column(i%columns, columns, 4).Pad(0, 2), s.tiles[i].Board
			if u.Tile(box, ui.Button{Selected: i == s.settings.tile, Tip: s.tileName(u, i)}).Clicked {
				s.settings.tile = i
			}
			if i == s.settings.tile {
				shown = s.chosenTile()
			}
			u.Name(box, s.tileName(u, i))
			draw.Preview(u.Canvas, box.Inset(3), &board.Course{Board: shown}, draw.Machinery{})
		}
	})
}

func (s *screen) tileName(u *ui.UI, i int) string {
	if i == 0 {
		return u.T("workshop.tile.empty")
	}
	return u.Say(s.tiles[i].Title())
}

func (s *screen) chosenTile() *board.Board {
	return s.tiles[s.settings.tile].Board.Rotated(s.settings.turns)
}
