package lobby

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// drawSeats lists who has joined the lobby, above what the host can do about it.
func (l *lobby) drawSeats(u *ui.UI, r art.Rect) {
	roster, room := l.state.Roster, factory.MaxSeats
	if wanted := l.state.Welcome.Terms.StartsAt; wanted > 0 {
		room = max(wanted, len(roster.Seats))
	}
	inside := headed(u, r, u.T("net.lobby.seats", "n", lang.N(len(roster.Seats)), "all", lang.N(room)))
	if roster.Watchers > 0 {
		head := r.Inset(ui.Margin)
		head = head.CutTop(24)
		u.Label(head.CutRight(120), u.T("net.lobby.watchers", "count", lang.N(roster.Watchers)), art.Small.Righted())
	}
	l.drawStart(u, inside.CutBottom(44))
	inside.CutBottom(ui.Gap)
	if l.hosting() {
		l.offerMore(u, inside.CutBottom(ui.ControlHeight))
		inside.CutBottom(ui.Gap)
	}
	for number := range room {
		row := inside.Row(number, factory.MaxSeats, 4)
		if number < len(roster.Seats) {
			l.drawSeat(u, row, number, roster.Seats[number].Player)
			continue
		}
		u.Border(row, 7, 1, art.Edge)
		u.Label(row.Pad(ui.Margin, 0), u.T("net.lobby.free"), art.Small.In(art.Mix(art.Quiet, art.Panel, 0.25)))
	}
}

func (l *lobby) drawSeat(u *ui.UI, r art.Rect, number int, player factory.Player) {
	colour, here, edge, about := draw.Colour(player.Colour), l.seated(number), art.Edge, lang.P("net.lobby.remote")
	switch {
	case here:
		edge, about = colour.Scaled(0.7), lang.P("net.lobby.here")
	case player.Bot != "":
		about = lang.P("factory.autobot.level").With("level", lang.P("factory.level."+player.Bot))
	}
	u.Box(r, 7, ui.Raised, edge)
	r = art.Around(r.Centre(), r.W-2*ui.Gap, 38)
	draw.Portrait(u.Canvas, r.CutLeft(38), player.Colour, 0, art.White)
	r.CutLeft(ui.Margin)
	if l.hosting() && u.Button(r.CutRight(ui.ControlHeight).Pad(0, 3), ui.Button{Icon: ui.IconClose, Tip: u.T("factory.remove-player"), Flat: true}) {
		if here {
			l.unseat(number)
		} else {
			l.command(protocol.Request{Type: protocol.Remove, Seat: number})
		}
	}
	u.Label(r.Row(0, 2, 0), player.Name, art.Strong.In(art.Mix(colour, art.White, 0.3)))
	u.Label(r.Row(1, 2, 0), u.Say(about), art.Small)
}

func (l *lobby) offerMore(u *ui.UI, r art.Rect) {
	seats := l.state.Roster.Seats
	button := ui.Button{Label: u.T("factory.add-player"), Icon: ui.IconPlus, Tip: u.T("factory.add-player.tip"), Disabled: len(seats) == factory.MaxSeats}
	if u.Button(r.Column(0, 2, ui.Gap), button) {
		player := factory.Player{Name: u.T("factory.player-n", "n", lang.N(len(seats)+1))}
		for slices.ContainsFunc(seats, func(seat protocol.Seat) bool { return seat.Colour == player.Colour }) {
			player.Colour++
		}
		l.newcomer = new(newIdentity(player))
		l.newcomer.name.Focus(u)
	}
	var names []string
	for _, level := range autobot.Levels() {
		names = append(names, u.T("factory.level."+string(level)))
	}
	button.Label, button.Tip, button.Icon = u.T("factory.add-bot"), u.T("factory.add-bot.tip"), nil
	if level, picked := l.levels.Draw(u, r.Column(1, 2, ui.Gap), button, -1, names...); picked {
		l.command(protocol.Request{Type: protocol.AddBot, Level: string(autobot.Levels()[level])})
	}
}
