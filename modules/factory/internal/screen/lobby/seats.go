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
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// drawSeats lists who has joined the lobby, above what the host can do about it. In a cup it is the standings.
func (l *lobby) drawSeats(u *ui.UI, r art.Rect) {
	roster, room := l.state.Roster, factory.MaxSeats
	if wanted := l.state.Welcome.Terms.StartsAt; wanted > 0 {
		room = max(wanted, len(roster.Seats))
	}
	inside := headed(u, r, u.T("net.lobby.seats", "n", lang.N(len(roster.Seats)), "all", lang.N(room)))
	if roster.Watchers > 0 {
		head := r.Inset(ui.Margin)
		head = head.CutTop(24)
		u.Label(head.CutRight(100), u.T("net.lobby.watchers", "count", lang.N(roster.Watchers)), art.Small.Righted())
	}
	if l.hosting() {
		l.offerMore(u, inside.CutBottom(ui.ControlHeight))
		inside.CutBottom(ui.Gap)
	}
	if roster.Rematch {
		note := u.T("net.lobby.rematch")
		u.Paragraph(inside.CutBottom(art.Small.Height(note, inside.W)+4), note, art.Small.In(art.Amber))
	}
	order := l.standings().Order()
	l.list.List(u, inside, room, max(inside.H/factory.MaxSeats-0.01, 46), func(i int, row art.Rect) {
		row = row.Pad(0, 2)
		if i < len(order) {
			l.drawSeat(u, row, order[i], roster.Seats[order[i]])
			return
		}
		u.Border(row, 7, 1, art.Edge)
		u.Label(row.Pad(ui.Margin, 0), u.T("net.lobby.free"), art.Small.In(art.Mix(art.Quiet, art.Panel, 0.25)))
	})
}

func (l *lobby) drawSeat(u *ui.UI, r art.Rect, number int, seat protocol.Seat) {
	colour, here, edge := draw.Colour(seat.Colour), l.seated(number), art.Edge
	if here {
		edge = colour.Scaled(0.7)
	}
	u.Box(r, 7, ui.Raised, edge)
	r = art.Around(r.Centre(), r.W-2*ui.Gap, 38)
	draw.Portrait(u.Canvas, r.CutLeft(38), seat.Colour, 0, art.White)
	r.CutLeft(ui.Margin)
	remove := ui.Button{Icon: ui.IconClose, Tip: u.T("factory.remove-player"), Flat: true}
	if l.hosting() && u.Button(r.CutRight(ui.ControlHeight).Pad(0, 3), remove) {
		if here {
			l.unseat(number)
		} else {
			l.command(protocol.Request{Type: protocol.Remove, Seat: number})
		}
	}
	if here && u.Button(r.CutRight(40), ui.Button{Icon: ui.IconEdit, Tip: u.T("net.rename"), Flat: true}) {
		l.askName(u, "net.rename", seat.Player, func(player factory.Player) { l.rename(number, player) })
	}
	if l.state.Welcome.CupRace > 1 {
		u.Label(r.CutRight(30), lang.N(seat.Places.Points()), art.Heading.In(art.Yellow))
		u.Sprite(draw.IconCup, art.Around(r.CutRight(24).Centre(), 16, 16), art.Yellow)
	}
	about, style := l.describeSeat(seat, here)
	u.Label(r.Row(0, 2, 0), seat.Name, art.Strong.In(art.Mix(colour, art.White, 0.3)))
	u.Label(r.Row(1, 2, 0), u.Say(about), style)
}

func (l *lobby) describeSeat(seat protocol.Seat, here bool) (lang.Phrase, art.Style) {
	switch {
	case seat.Away:
		return lang.P("factory.status.away"), art.Small.In(art.Orange)
	case seat.Bot != "":
		return lang.P("factory.autobot.level").With("level", lang.P("factory.level."+seat.Bot)), art.Small
	case here && (l.hosting() || l.state.Welcome.Terms.StartsAt > 0):
		return lang.P("net.lobby.here"), art.Small
	case l.state.Welcome.Terms.StartsAt > 0:
		return lang.P("net.lobby.remote"), art.Small
	case seat.Ready:
		return lang.P("net.ready"), art.Small.In(art.Green)
	}
	return lang.P("net.ready.not"), art.Small
}

func (l *lobby) rename(seat int, player factory.Player) {
	for _, c := range l.seats {
		if holds(c, seat) && !c.Send(protocol.Request{Type: protocol.Rename, Player: &player}) {
			l.app.Report(lang.P("net.offline"))
		}
	}
	if !l.hosting() {
		choices := setup.LoadChoices(l.app)
		choices.Me, l.asked = player, player.Name
		choices.Save(l.app)
	}
}

func (l *lobby) offerMore(u *ui.UI, r art.Rect) {
	seats := l.state.Roster.Seats
	button := ui.Button{Label: u.T("factory.add-player"), Icon: ui.IconPlus, Tip: u.T("factory.add-player.tip")}
	button.Disabled = len(seats) == factory.MaxSeats
	if u.Button(r.Column(0, 2, ui.Gap), button) {
		player := factory.Player{Name: u.T("factory.player-n", "n", lang.N(len(seats)+1))}
		for slices.ContainsFunc(seats, func(seat protocol.Seat) bool { return seat.Colour == player.Colour }) {
			player.Colour++
		}
		l.askName(u, "net.add-local.title", player, l.seat)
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
