package lobby

import (
	"cmp"
	"strconv"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// passwordLength is in characters, which may take four bytes each.
const passwordLength = protocol.MaxSecretLength / 4

// start is the screen on which a host sets a game up.
type start struct {
	app     *game.App
	choices setup.Choices
	courses *setup.CoursePicker
	me      identity
	rules   rules
	door    door
	// asking is set while the host is asked who may connect.
	asking         bool
	password, port ui.Field
}

// Start returns the screen "Host a race".
func Start(app *game.App) game.Scene {
	choices, last := setup.LoadChoices(app), recall(app)
	s := &start{
		app: app, choices: choices, courses: setup.NewCoursePicker(app, choices.Course), me: newIdentity(choices.Me),
		rules: newRules(last.Terms, choices.Cup), door: door{open: last.Open},
		password: ui.Field{Limit: passwordLength, Secret: true}, port: ui.Field{Limit: 5, Digits: true},
	}
	s.courses.Editor = courseeditor.New
	if last.Port != 0 {
		s.port.Text = lang.N(int(last.Port))
	}
	return s
}

func (*start) Update(time.Duration) {}

func (*start) Help() []string { return []string{"net.help.start", "net.help.reach", "net.help.time"} }

// Leave remembers the choices for next time.
func (s *start) Leave() {
	s.choices.Course, s.choices.Cup = s.courses.Chosen().Source, s.rules.cup
	s.me.keepIn(&s.choices)
	s.choices.Save(s.app)
	terms, open := s.rules.terms, s.door.open
	port, err := s.chosenPort()
	remember(s.app, func(m *memory) {
		m.Terms, m.Open = terms, open
		if err == nil {
			m.Port = port
		}
	})
}

func (s *start) Draw(u *ui.UI) {
	r := u.Bounds()
	if _, back := u.TopBar(&r, u.T("ui.back"), u.T("net.menu.start")); back {
		s.app.Pop()
	}
	r = r.Inset(ui.Margin)
	side := r.CutRight(setup.PlayersWidth + 2*ui.Margin)
	r.CutRight(ui.Margin)
	s.courses.Draw(u, headed(u, r, u.T("factory.course")))

	form := u.Panel(side)
	button, space := form.CutBottom(44), pixel.Clamp(u.Bounds().H/6-100, 4, 24)
	setup.Either(u, form.CutTop(ui.ControlHeight), &s.choices.Watch, u.T("factory.take-part"), u.T("net.only-host"))
	form.CutTop(ui.Gap)
	s.me.draw(u, &form, !s.choices.Watch)
	form.CutTop(space)
	s.rules.draw(u, &form)
	form.CutTop(space)
	s.drawDoor(u, &form)
	s.offerLobby(u, button)
	s.courses.DrawDialog(u)
	if s.asking {
		s.askWhoMayConnect(u)
	}
}

func (s *start) drawDoor(u *ui.UI, form *art.Rect) {
	s.password.Hint, s.port.Hint = u.T("net.password.none"), u.T("net.port.any")
	s.password.Draw(u, formRow(u, form, u.T("net.password")))
	_, err := s.chosenPort()
	s.port.Invalid = err != nil
	s.port.Draw(u, formRow(u, form, u.T("net.port")))
	row := form.CutTop(ui.ControlHeight)
	u.Toggle(row, u.T("net.allow-plain"), &s.door.allowPlain)
	u.Tooltip(row, u.T("net.allow-plain.tip"))
}

// chosenPort is 0, for any free port, if the field is empty.
func (s *start) chosenPort() (uint16, error) {
	port, err := strconv.ParseUint(cmp.Or(s.port.Text, "0"), 10, 16)
	if err != nil {
		return 0, lang.P("net.port.range")
	}
	return uint16(port), nil
}

func (s *start) offerLobby(u *ui.UI, r art.Rect) {
	_, portErr := s.chosenPort()
	button := ui.Button{Label: u.T("net.open-lobby"), Icon: ui.IconPlay, Primary: true, Default: true}
	if err := cmp.Or(factory.CheckName(s.me.player().Name), portErr); err != nil {
		button.Disabled, button.Tip = true, u.Explain(err)
	}
	s.asking = u.Button(r, button) || s.asking
}

func (s *start) askWhoMayConnect(u *ui.UI) {
	const answerHeight = 92
	answered := false
	closed := u.Dialog(u.T("net.door"), 520, ui.DialogChrome+2*answerHeight+ui.Gap, func(inside art.Rect) {
		for i, key := range [...]string{"net.door.open", "net.door.closed"} {
			box := inside.Row(i, 2, ui.Gap)
			if u.Tile(box, ui.Button{Selected: s.door.open == (i == 0)}).Clicked {
				s.door.open, answered = i == 0, true
			}
			box = box.Pad(ui.Margin, ui.Gap)
			u.Label(box.CutTop(28), u.T(key), art.Heading)
			u.Paragraph(box, u.T(key+".about"), art.Small)
		}
	})
	s.asking = !closed && !answered
	if answered {
		s.openLobby()
	}
}

func (s *start) openLobby() {
	me := s.me.player()
	s.door.password = s.password.Text
	s.door.port, _ = s.chosenPort() // the button has checked it
	p, err := host(s.app, s.rules.plan(s.courses.Chosen().Course, 0), s.door, me.Name)
	if s.app.Report(err) {
		return
	}
	if !s.choices.Watch {
		p.seat(me)
	}
	s.app.Push(newLobby(p))
}
