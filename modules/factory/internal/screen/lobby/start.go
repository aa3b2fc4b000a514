package lobby

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// timeLimits is what the menu offers, in seconds; 0 is none.
var timeLimits = []int{20, 30, 45, 60, 90, 120, protocol.DefaultTimeLimit, 300, 600, 0}

// passwordLength is in characters, which may take four bytes each.
const passwordLength = protocol.MaxSecretLength / 4

// start is the screen on which a host sets a game up.
type start struct {
	app     *game.App
	choices setup.Choices
	courses *setup.CoursePicker
	me      identity
	terms   protocol.Terms
	open    bool

	password, port ui.Field
	limits, late   ui.Menu
}

// Start returns the screen "Start Game".
func Start(app *game.App) game.Scene {
	choices, last := setup.LoadChoices(app), recall(app)
	s := &start{
		app: app, choices: choices, courses: setup.NewCoursePicker(app, choices.Course), me: newIdentity(choices.Me),
		terms: last.Terms, open: last.Open,
		password: ui.Field{Limit: passwordLength, Secret: true}, port: ui.Field{Limit: 5, Digits: true},
	}
	if s.terms.StartsAt = 0; !slices.Contains(timeLimits, s.terms.TimeLimit) {
		s.terms.TimeLimit = protocol.DefaultTimeLimit
	}
	if last.Port != 0 {
		s.port.Text = lang.N(int(last.Port))
	}
	return s
}

func (*start) Update(time.Duration) {}

func (*start) Help() []string { return []string{"net.help.start", "net.help.reach", "net.help.time"} }

// Leave remembers the choices for next time.
func (s *start) Leave() {
	s.choices.Course = s.courses.Chosen().Source
	s.me.keepIn(&s.choices)
	s.choices.Save(s.app)
	remember(s.app, func(m *memory) {
		m.Terms, m.Open = s.terms, s.open
		if port, err := s.chosenPort(); err == nil {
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
	button := form.CutBottom(44)
	choose(u, form.CutTop(ui.ControlHeight), &s.choices.Watch, u.T("factory.take-part"), u.T("net.only-host"))
	form.CutTop(ui.Gap)
	s.me.draw(u, &form, !s.choices.Watch)
	s.drawTerms(u, &form)
	s.drawDoor(u, &form)
	s.offerLobby(u, button)
	s.courses.DrawDialog(u)
}

func section(u *ui.UI, form *art.Rect, key string) {
	form.CutTop(pixel.Clamp(u.Bounds().H/8-78, 2, 20))
	u.Label(form.CutTop(24), u.T(key), art.Strong)
	form.CutTop(2)
}

func (s *start) drawTerms(u *ui.UI, form *art.Rect) {
	section(u, form, "net.terms")
	var limits []string
	for _, seconds := range timeLimits {
		limits = append(limits, u.Say(timeLimit(seconds)))
	}
	chosen := slices.Index(timeLimits, s.terms.TimeLimit)
	s.limits.Select(u, formRow(u, form, u.T("net.time-limit")), &chosen, limits...)
	s.terms.TimeLimit = timeLimits[chosen]

	rules := []string{u.T(lateRule(false)), u.T(lateRule(true))}
	button := ui.Button{Label: u.T(lateRule(s.terms.FillLate)), Disabled: s.terms.TimeLimit == 0}
	if rule, picked := s.late.Draw(u, formRow(u, form, u.T("net.late")), button, slices.Index(rules, button.Label), rules...); picked {
		s.terms.FillLate = rule == 1
	}
	aids := formRow(u, form, u.T("net.aids"))
	u.Toggle(aids.CutLeft(110), u.T("factory.scout"), &s.terms.Scout)
	aids.CutLeft(ui.Margin)
	u.Toggle(aids, u.T("factory.advice"), &s.terms.Weisenheimer)
}

func timeLimit(seconds int) lang.Phrase {
	if seconds == 0 {
		return lang.P("net.time-limit.none")
	}
	return lang.P("net.time-limit.seconds", "n", lang.N(seconds))
}

func lateRule(fill bool) string {
	if fill {
		return "net.late.fill"
	}
	return "net.late.destroy"
}

func (s *start) drawDoor(u *ui.UI, form *art.Rect) {
	section(u, form, "net.door")
	row := form.CutTop(ui.ControlHeight)
	choose(u, row, &s.open, u.T("net.door.closed"), u.T("net.door.open"))
	u.Tooltip(row, u.T("net.door.tip"))
	form.CutTop(ui.Gap)
	s.password.Hint, s.port.Hint = u.T("net.password.none"), u.T("net.port.any")
	s.password.Draw(u, formRow(u, form, u.T("net.password")))
	_, err := s.chosenPort()
	s.port.Invalid = err != nil
	s.port.Draw(u, formRow(u, form, u.T("net.port")))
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
	me := s.me.player()
	port, err := s.chosenPort()
	button := ui.Button{Label: u.T("net.open-lobby"), Icon: ui.IconPlay, Primary: true}
	if err = cmp.Or(factory.CheckName(me.Name), err); err != nil {
		button.Disabled, button.Tip = true, u.Explain(err)
	}
	if !u.Button(r, button) {
		return
	}
	config := room.Config{Course: s.courses.Chosen().Course, Terms: s.terms, Password: s.password.Text}
	p, err := host(s.app, config, s.open, port, me.Name)
	if s.app.Report(err) {
		return
	}
	if !s.choices.Watch {
		p.seat(me)
	}
	s.app.Push(newLobby(p))
}
