package lobby

import (
	"math"
	"strings"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

var chatSound = audio.Melody(audio.Bell, 0.07, 0.05, 880, 1175)

// chat is the panel in which people talk.
type chat struct {
	lines  []protocol.Line
	unread int
	// arrived is set when lines have come that the panel has not scrolled to.
	arrived bool
	scroll  ui.Scroll
	field   ui.Field
}

func (c *chat) update(app *game.App, lines []protocol.Line) {
	fresh := 0
	for _, line := range lines {
		if len(c.lines) == 0 || line.ID > c.lines[len(c.lines)-1].ID {
			fresh++
		}
	}
	c.lines = lines
	if fresh > 0 {
		c.unread, c.arrived = c.unread+fresh, true
		app.Sound.Play(chatSound)
	}
}

// draw shows the lines above a field. The text stays in the field unless send takes it.
func (c *chat) draw(u *ui.UI, r art.Rect, send func(text string) bool) {
	row := r.CutBottom(ui.ControlHeight)
	r.CutBottom(ui.Gap)
	if len(c.lines) == 0 {
		u.Paragraph(r, u.T("net.chat.empty"), art.Small)
	}
	if c.arrived {
		c.scroll.Offset = math.MaxInt32
	}
	c.unread, c.arrived = 0, false
	c.scroll.Draw(u, r, func(content art.Rect) float64 {
		for i, line := range c.lines {
			if i == 0 || line.Name != c.lines[i-1].Name || line.Colour != c.lines[i-1].Colour {
				drawSpeaker(u, content.CutTop(18), line)
			}
			u.Flow(&content, line.Text, art.Small.In(art.Ink), 4)
		}
		return content.Y
	})

	text := strings.TrimSpace(c.field.Text)
	clicked := u.Button(row.CutRight(ui.ControlHeight),
		ui.Button{Icon: ui.IconNext, Tip: u.T("net.chat.send"), Disabled: text == ""})
	row.CutRight(4)
	c.field.Hint, c.field.Limit = u.T("net.chat.hint"), protocol.MaxChatLength
	_, entered := c.field.Draw(u, row)
	text = strings.TrimSpace(c.field.Text)
	if (entered || clicked) && text != "" && send(text) {
		c.field.Text = ""
	}
}

// drawSpeaker marks watchers as such, so that none can pass for a player.
func drawSpeaker(u *ui.UI, r art.Rect, line protocol.Line) {
	style := art.Strong.Sized(13)
	if line.Colour == factory.Nobody {
		u.Label(r, u.T("net.chat.watcher", "name", line.Name), style.In(art.Quiet))
	} else {
		u.Label(r, line.Name, style.In(art.Mix(draw.Colour(line.Colour), art.White, 0.3)))
	}
}
