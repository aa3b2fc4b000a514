package lobby

import (
	"math"
	"strings"

	"github.com/skip2/go-qrcode"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// invitation is the panel from which a host passes the link on.
type invitation struct {
	// chosen is the address that is shown, of several.
	chosen    int
	addresses ui.Menu
	// code is the QR code of link.
	link string
	code [][]bool
}

func (l *lobby) drawInvitation(u *ui.UI, r art.Rect) {
	h, inside := l.host, headed(u, r, u.T("net.invite"))
	door := ui.Button{Label: u.T("net.door.let-in"), Icon: IconHost, Primary: true}
	note := u.T("net.lobby.closed", "port", lang.N(int(h.door.port)))
	if h.door.open {
		door, note = ui.Button{Label: u.T("net.door.shut")}, u.T("net.lobby.no-network")
	}
	if u.Button(inside.CutBottom(ui.ControlHeight), door) {
		l.setOpen(!h.door.open)
	}
	inside.CutBottom(ui.Gap)
	if len(h.invitations) == 0 {
		u.Paragraph(inside, note, art.Body)
		return
	}
	note, style := u.T("net.lobby.open"), art.Small
	if h.noPage != nil {
		note, style = u.T("net.lobby.no-page"), style.In(art.Amber)
	}
	if h.door.password != "" {
		note += " " + u.T("net.lobby.password")
	}
	foot := inside.CutBottom(style.Height(note, inside.W))
	u.Paragraph(foot, note, style)
	if h.noPage != nil {
		u.Tooltip(foot, u.Explain(h.noPage))
	}
	inside.CutBottom(ui.Gap)
	l.invitation.draw(l.app, u, inside, h.invitations)
}

func (v *invitation) draw(app *game.App, u *ui.UI, r art.Rect, addresses []protocol.Address) {
	var names []string
	for _, address := range addresses {
		names = append(names, address.String())
	}
	v.chosen = min(v.chosen, len(addresses)-1)
	row, link := r.CutBottom(ui.ControlHeight), addresses[v.chosen].Link()
	if u.ButtonRight(&row, ui.Button{Icon: iconCopy, Tip: u.T("net.copy")}) {
		u.Clipboard.Copy(link)
		app.Notify(lang.P("net.copied"))
	}
	v.addresses.Select(u, row, &v.chosen, names...)
	r.CutBottom(4)
	text, style := strings.Replace(link, "#", "\n#", 1), art.Code.In(ui.Accent).Centred()
	u.Paragraph(r.CutBottom(style.Height(text, r.W)), text, style)
	r.CutBottom(4)
	if v.link != link {
		v.link, v.code = link, nil
		if code, err := qrcode.New(link, qrcode.Low); !app.Report(err) {
			v.code = code.Bitmap()
		}
	}
	drawCode(u, r, v.code)
}

// drawCode draws dark modules on white.
func drawCode(u *ui.UI, r art.Rect, code [][]bool) {
	if len(code) == 0 {
		return
	}
	count := float64(len(code))
	module := max(math.Floor(min(r.W, r.H)/count), 1)
	box := art.Around(r.Centre(), count*module, count*module)
	box.X, box.Y = math.Round(box.X), math.Round(box.Y)
	u.Fill(box, art.White)
	u.Name(box, u.T("net.qr"))
	for y, row := range code {
		for x, dark := range row {
			if dark {
				u.Fill(art.R(box.X+float64(x)*module, box.Y+float64(y)*module, module, module), art.Black)
			}
		}
	}
}
