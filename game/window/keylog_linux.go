package window

import (
	"io"
	"os"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/allhands/allhands/game/window/internal/input"
)

// keyLog hears the keys of the game's own window from the X server, beside Ebitengine. That keeps only
// one press per key and tick, and not their order, which loses keys when drawing is slow.
type keyLog struct {
	server  *xgb.Conn
	first   xproto.Keycode
	symbols *xproto.GetKeyboardMappingReply
	// held is the key that would repeat, and released its last release.
	held     xproto.Keycode
	released xproto.KeyReleaseEvent
	// uncovered says that the window needs drawing, since no compositor has kept its picture.
	uncovered bool
}

// openKeyLog returns nil if the window cannot be found.
func openKeyLog() *keyLog {
	xgb.Logger.SetOutput(io.Discard)
	server, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	l := &keyLog{server: server}
	pidName, err := xproto.InternAtom(server, true, uint16(len("_NET_WM_PID")), "_NET_WM_PID").Reply()
	if err == nil {
		own := l.ownWindows(xproto.Setup(server).DefaultScreen(server).Root, pidName.Atom, 4)
		if len(own) == 1 && l.subscribe(own[0]) == nil {
			l.readSymbols()
			return l
		}
	}
	server.Close()
	return nil
}

func (l *keyLog) subscribe(window xproto.Window) error {
	const keys = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease
	events := []uint32{keys | xproto.EventMaskFocusChange | xproto.EventMaskExposure}
	return xproto.ChangeWindowAttributesChecked(l.server, window, xproto.CwEventMask, events).Check()
}

// ownWindows looks as deep below parent as window managers nest their frames.
func (l *keyLog) ownWindows(parent xproto.Window, pidName xproto.Atom, depth int) (own []xproto.Window) {
	tree, err := xproto.QueryTree(l.server, parent).Reply()
	if err != nil || depth == 0 {
		return nil
	}
	for _, child := range tree.Children {
		class, pid := l.property(child, xproto.AtomWmClass), l.property(child, pidName)
		ownProcess := len(pid) == 4 && int(xgb.Get32(pid)) == os.Getpid()
		switch {
		case len(class) == 0:
			own = append(own, l.ownWindows(child, pidName, depth-1)...)
		case strings.HasPrefix(string(class), instanceName+"\x00") && ownProcess:
			own = append(own, child)
		}
	}
	return own
}

func (l *keyLog) property(of xproto.Window, name xproto.Atom) []byte {
	reply, err := xproto.GetProperty(l.server, false, of, name, xproto.GetPropertyTypeAny, 0, 16).Reply()
	if err != nil || reply == nil {
		return nil
	}
	return reply.Value
}

func (l *keyLog) readSymbols() {
	setup := xproto.Setup(l.server)
	l.first = setup.MinKeycode
	l.symbols, _ = xproto.GetKeyboardMapping(l.server, l.first, byte(setup.MaxKeycode-l.first)+1).Reply()
}

// take returns the presses since the last take. With catchUp, none is missing that Ebitengine has seen.
func (l *keyLog) take(catchUp bool) (presses []input.Press) {
	if catchUp {
		l.server.Sync()
	}
	for {
		heard, _ := l.server.PollForEvent()
		switch event := heard.(type) {
		case nil:
			return presses
		case xproto.MappingNotifyEvent:
			l.readSymbols()
		case xproto.KeyReleaseEvent:
			if event.Detail == l.held { // the server may also tell a second listener of a release before a first press
				l.held, l.released = 0, event
			}
		case xproto.ExposeEvent:
			l.uncovered = true
		case xproto.FocusOutEvent:
			l.held = 0
		case xproto.KeyPressEvent:
			presses = append(presses, l.press(event)...)
		}
	}
}

func (l *keyLog) press(event xproto.KeyPressEvent) []input.Press {
	modifiers := input.Modifiers{
		Shift: event.State&xproto.ModMaskShift != 0, Control: event.State&xproto.ModMaskControl != 0,
		Alt: event.State&xproto.ModMask1 != 0, Meta: event.State&xproto.ModMask4 != 0,
	}
	// The server repeats a key as a release and a press at one time.
	repeat := event.Detail == l.released.Detail && event.Time == l.released.Time
	l.held = event.Detail
	var symbol xproto.Keysym
	if l.symbols != nil {
		symbol = l.symbols.Keysyms[int(event.Detail-l.first)*int(l.symbols.KeysymsPerKeycode)]
	}
	key, known := keysBySymbol[symbol]
	switch {
	case isModifier(symbol):
		return nil
	case symbol >= symbolF1 && symbol < symbolF1+12:
		key, known = ebiten.KeyF1+ebiten.Key(symbol-symbolF1), true
	case !known:
		key, known = keyAt(event.Detail)
	}
	if !known { // such as the number pad's, which are known by their text
		return []input.Press{{Modifiers: modifiers, Repeat: repeat}}
	}
	return []input.Press{pressOf(key, modifiers, repeat)}
}

// The numbers are those of X11's keysymdef.h.
const symbolF1 = 0xffbe

var keysBySymbol = map[xproto.Keysym]ebiten.Key{
	0x20: ebiten.KeySpace, 0xff08: ebiten.KeyBackspace, 0xff09: ebiten.KeyTab, 0xff0d: ebiten.KeyEnter,
	0xff1b: ebiten.KeyEscape, 0xff50: ebiten.KeyHome, 0xff51: ebiten.KeyArrowLeft, 0xff52: ebiten.KeyArrowUp,
	0xff53: ebiten.KeyArrowRight, 0xff54: ebiten.KeyArrowDown, 0xff55: ebiten.KeyPageUp, 0xff56: ebiten.KeyPageDown,
	0xff57: ebiten.KeyEnd, 0xff63: ebiten.KeyInsert, 0xff8d: ebiten.KeyEnter, 0xffff: ebiten.KeyDelete,
}

// isModifier covers Shift to Hyper, the ISO level and group keys, Mode_switch and Num_Lock.
func isModifier(symbol xproto.Keysym) bool {
	return symbol >= 0xffe1 && symbol <= 0xffee || symbol >= 0xfe01 && symbol <= 0xfe13 ||
		symbol == 0xff7e || symbol == 0xff7f
}

// rows are the keys that type, by the code of the first in each. All of X's PC keyboards agree on them.
var rows = map[xproto.Keycode]string{
	10: "1 2 3 4 5 6 7 8 9 0 Minus Equal",
	24: "Q W E R T Y U I O P BracketLeft BracketRight",
	38: "A S D F G H J K L Semicolon Quote Backquote",
	51: "Backslash Z X C V B N M Comma Period Slash",
}

func keyAt(code xproto.Keycode) (key ebiten.Key, known bool) {
	for first, row := range rows {
		names := strings.Fields(row)
		if code >= first && int(code-first) < len(names) {
			err := key.UnmarshalText([]byte(names[code-first]))
			return key, err == nil
		}
	}
	return key, false
}
