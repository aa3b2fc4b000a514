package setup

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// PlayersWidth suits [Players.Draw].
const PlayersWidth = 400

// Players edits who takes part. The zero value is ready.
type Players struct {
	rows [factory.MaxSeats]struct {
		name          ui.Field
		colour, level ui.Menu
	}
}

// Draw lays the list out from the top of r, and changes choices as the player asks.
func (p *Players) Draw(u *ui.UI, r art.Rect, choices *Choices) {
	Either(u, r.CutTop(ui.ControlHeight), &choices.Watch, u.T("factory.take-part"), u.T("factory.only-watch"))
	choices.tidy()
	r.CutTop(ui.Margin)

	seats, removed := choices.seats(), -1
	for i, player := range seats {
		row := r.CutTop(38).Pad(0, 3)
		cross := row.CutRight(ui.ControlHeight)
		p.drawRow(u, row, i, player, choices)
		if player != &choices.Me &&
			u.Button(cross, ui.Button{Icon: ui.IconClose, Tip: u.T("factory.remove-player"), Flat: true}) {
			removed = i - (len(seats) - len(choices.Others))
		}
	}
	if removed >= 0 {
		choices.Others = slices.Delete(choices.Others, removed, removed+1)
	}
	r.CutTop(ui.Gap)
	offerMore(u, r.CutTop(ui.ControlHeight), choices)
	choices.tidy()
}

func (p *Players) drawRow(u *ui.UI, r art.Rect, i int, player *factory.Player, choices *Choices) {
	row := &p.rows[i]
	draw.Portrait(u.Canvas, r.CutLeft(36).Inset(-2), player.Colour, 0, art.White)
	r.CutLeft(ui.Gap)
	r.CutRight(4)
	if colour := player.Colour; selectColour(u, r.CutLeft(100), &row.colour, &colour) {
		choices.recolour(player, colour)
	}
	r.CutLeft(ui.Gap)
	if player.Bot == "" {
		row.name.Text, row.name.Limit, row.name.Hint = player.Name, factory.MaxNameLength, u.T("factory.name")
		row.name.Invalid = factory.CheckName(player.Name) != nil
		row.name.Draw(u, r)
		player.Name = row.name.Text
		return
	}
	levels := autobot.Levels()
	var names []string
	for _, level := range levels {
		names = append(names, u.T("factory.level."+string(level)))
	}
	chosen, menu := slices.Index(levels, autobot.Level(player.Bot)), r.CutRight(104)
	if row.level.Select(u, menu, &chosen, names...) {
		player.Bot = string(levels[chosen])
	}
	u.Tooltip(menu, u.T("factory.level.tip"))
	u.Label(r.Pad(10, 0), player.Name, art.Body)
}

// selectColour draws a menu of the players' colours, and reports whether the choice changed.
func selectColour(u *ui.UI, r art.Rect, menu *ui.Menu, colour *int) bool {
	var names [factory.MaxSeats]string
	for i := range names {
		names[i] = u.T("factory.colour." + lang.N(i))
	}
	return menu.Select(u, r, colour, names[:]...)
}

func offerMore(u *ui.UI, r art.Rect, choices *Choices) {
	const anyColour = -1
	count := len(choices.seats())
	button := ui.Button{
		Label: u.T("factory.add-player"), Icon: ui.IconPlus,
		Tip: u.T("factory.add-player.tip"), Disabled: count == factory.MaxSeats,
	}
	if u.Button(r.Column(0, 2, ui.Gap), button) {
		choices.Others = append(choices.Others,
			factory.Player{Name: u.T("factory.player-n", "n", lang.N(count+1)), Colour: anyColour})
	}
	button.Label, button.Tip = u.T("factory.add-bot"), u.T("factory.add-bot.tip")
	if u.Button(r.Column(1, 2, ui.Gap), button) {
		level := string(autobot.Medium)
		for _, other := range choices.Others {
			level = cmp.Or(other.Bot, level)
		}
		choices.Others = append(choices.Others, factory.Player{Colour: anyColour, Bot: level})
	}
}
