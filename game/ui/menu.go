package ui

import "github.com/allhands/allhands/game/art"

// Menu is the state of a button that drops down a list. The zero value is closed.
type Menu struct {
	open   bool
	picked int // 1 more than the index of an item picked in the last frame
	scroll Scroll
}

// Draw draws the button, and the list while it is open, with item current marked; -1
// marks none. It returns the item that the player picked, if any.
func (m *Menu) Draw(u *UI, r art.Rect, button Button, current int, items ...string) (item int, picked bool) {
	button.Selected = button.Selected || m.open
	if u.Tile(r, button).Clicked {
		m.open = true
	}
	style := art.Body
	if button.Disabled {
		style.Color = disabledInk
	}
	inside := r.Pad(10, 0)
	u.Sprite(IconDown, art.Around(inside.CutRight(12).Centre(), 12, 12), art.Mix(style.Color, art.Panel, 0.4))
	if button.Icon != nil {
		u.Sprite(button.Icon, art.Around(inside.CutLeft(iconSize).Centre(), iconSize, iconSize), style.Color)
		inside.CutLeft(6)
	}
	u.Label(inside, button.Label, style)
	if m.open {
		u.popups = append(u.popups, func() { m.drawList(u, r, current, items) })
	}
	item, m.picked = m.picked-1, 0
	return item, item >= 0 && item < len(items)
}

// Select is Draw for a button that shows the chosen item. It reports whether that changed.
func (m *Menu) Select(u *UI, r art.Rect, chosen *int, items ...string) bool {
	var button Button
	if *chosen >= 0 && *chosen < len(items) {
		button.Label = items[*chosen]
	}
	item, picked := m.Draw(u, r, button, *chosen, items...)
	if picked = picked && item != *chosen; picked {
		*chosen = item
	}
	return picked
}

func (m *Menu) drawList(u *UI, button art.Rect, current int, items []string) {
	const rowHeight, padding, mostRows = 28, 5, 12
	screen := u.Bounds().Inset(4)
	box := art.R(button.X, button.Bottom()+4, button.W, float64(min(len(items), mostRows))*rowHeight+2*padding)
	for _, item := range items {
		box.W = max(box.W, min(art.Strong.Width(item)+44, screen.W/2))
	}
	if box.Bottom() > screen.Bottom() {
		box.Y = button.Y - box.H - 4
	}
	box = box.Within(screen)
	if u.Area(u.Bounds()).Pressed || u.Pressed(KeyEscape) {
		m.open = false
	}
	u.Panel(box)
	u.Border(box, 10, 1, art.Mix(art.Quiet, art.Edge, 0.5))
	m.scroll.List(u, box.Inset(padding), len(items), rowHeight, func(i int, row art.Rect) {
		if u.Tile(row, Button{Flat: true, Selected: i == current}).Clicked {
			m.picked, m.open = i+1, false
		}
		u.Label(row.Pad(8, 0), items[i], art.Body)
	})
}
