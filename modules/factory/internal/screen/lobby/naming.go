package lobby

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

// naming is a dialog that asks for a name and a colour.
type naming struct {
	identity
	title string
	done  func(factory.Player)
}

func (l *lobby) askName(u *ui.UI, title string, player factory.Player, done func(factory.Player)) {
	l.naming = &naming{newIdentity(player), title, done}
	if !play.Small(u) { // a phone's keyboard would cover the colours
		l.naming.name.Focus(u)
	}
}

func (l *lobby) drawNaming(u *ui.UI) {
	n, agreed := l.naming, false
	if n == nil {
		return
	}
	closed := u.Dialog(u.T(n.title), 440, ui.DialogChrome+3*40+2*ui.Gap, func(form art.Rect) {
		entered := n.draw(u, &form, true)
		valid, buttons := factory.CheckName(n.name.Text) == nil, form.CutBottom(38)
		button := ui.Button{Label: u.T("factory.confirm"), Primary: true, Disabled: !valid}
		agreed = (u.ButtonRight(&buttons, button) || entered) && valid
	})
	if agreed {
		n.done(n.player())
	}
	if agreed || closed {
		l.naming = nil
	}
}
