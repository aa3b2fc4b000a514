package lobby

import (
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// labelWidth is the room for the label in front of a form's control.
const labelWidth = 118

// formRow cuts a row off the top of a form, labels it, and returns the rest of it.
func formRow(u *ui.UI, form *art.Rect, label string) art.Rect {
	row := form.CutTop(ui.ControlHeight)
	form.CutTop(ui.Gap)
	u.Label(row.CutLeft(min(labelWidth, row.W*0.3)), label, art.Body.In(art.Quiet))
	return row
}

// headed draws a panel with a heading, and returns the room below that.
func headed(u *ui.UI, r art.Rect, heading string) art.Rect {
	inside := u.Panel(r)
	u.Label(inside.CutTop(24), heading, art.Heading)
	inside.CutTop(ui.Gap)
	return inside
}

// identity edits the player's name and colour.
type identity struct {
	name   ui.Field
	colour int
}

func newIdentity(player factory.Player) identity {
	return identity{
		name:   ui.Field{Text: player.Name, Limit: factory.MaxNameLength},
		colour: min(max(player.Colour, 0), factory.MaxSeats-1),
	}
}

func (i *identity) player() factory.Player {
	return factory.Player{Name: strings.TrimSpace(i.name.Text), Colour: i.colour}
}

// draw adds a row for the name, and one for the colour of somebody who plays.
func (i *identity) draw(u *ui.UI, form *art.Rect, plays bool) (entered bool) {
	i.name.Invalid = factory.CheckName(i.name.Text) != nil
	_, entered = i.name.Draw(u, formRow(u, form, u.T("factory.name")))
	if plays {
		row := form.CutTop(40)
		form.CutTop(ui.Gap)
		for colour := range factory.MaxSeats {
			box, name := row.Column(colour, factory.MaxSeats, 2), u.T("factory.colour."+lang.N(colour))
			look := ui.Button{Tip: name + ". " + u.T("net.colour.tip"), Flat: true, Selected: colour == i.colour}
			look.Color = draw.Colour(colour)
			if u.Tile(box, look).Clicked {
				i.colour = colour
			}
			u.Name(box, name)
			draw.Portrait(u.Canvas, box.Inset(2), colour, 0, art.White)
		}
	}
	return entered
}

// keepIn makes a valid name and the colour the player's own in other races too.
func (i *identity) keepIn(choices *setup.Choices) {
	if factory.CheckName(i.name.Text) == nil {
		choices.Me = i.player()
	}
}
