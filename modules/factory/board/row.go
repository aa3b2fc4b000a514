package board

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const dirCapitals = "NESW"

// row reads one line of a board's text. After its first problem it reads
// nothing more, so callers check once, at the end.
type row struct {
	text           *textfile.Text
	start, at, end int
	problem        *textfile.Problem
}

func (r *row) more() bool { return r.problem == nil && r.at < r.end }

func (r *row) fail(what lang.Phrase) {
	if r.problem == nil {
		r.problem = r.text.At(r.at, what)
	}
}

// failHere blames the next character, with the text of the given key.
func (r *row) failHere(key string, args ...string) {
	found := lang.P("factory.board.row-end")
	if r.more() {
		char, _ := utf8.DecodeRuneInString(r.text.Content[r.at:])
		found = lang.Plain(strconv.Quote(string(char)))
	}
	r.fail(lang.P(key, args...).With("found", found))
}

func (r *row) accept(token string) bool {
	if !r.more() || !strings.HasPrefix(r.text.Content[r.at:r.end], token) {
		return false
	}
	r.at += len(token)
	return true
}

func (r *row) expect(token string) {
	for i := range len(token) {
		r.oneOf(token[i : i+1])
	}
}

// oneOf reads one of the given characters and returns its index.
func (r *row) oneOf(choices string) uint8 {
	for i := range len(choices) {
		if r.accept(choices[i : i+1]) {
			return uint8(i)
		}
	}
	r.failHere("factory.board.expected", "choices", strings.Join(strings.Split(choices, ""), " "))
	return 0
}

// edge returns the north or west face of an edge, then its south or east face.
func (r *row) edge() (before, after Side) {
	if r.accept("_") {
		return Side{}, Side{}
	}
	if r.accept("[") {
		before = r.device()
	}
	if !r.accept("#") {
		r.failHere("factory.board.bad-edge")
	}
	if r.more() && strings.IndexByte("LS", r.text.Content[r.at]) >= 0 {
		after = r.device()
		r.expect("]")
	}
	before.Wall, after.Wall = true, true
	return before, after
}

func (r *row) device() (side Side) {
	side.Pusher = r.oneOf("LS") == 1
	r.expect("(")
	if side.Pusher {
		side.Phases = r.phases()
	} else {
		side.Laser = 1 + r.oneOf("123")
		r.expect(")")
	}
	return side
}

// phases reads up to and including the closing bracket.
func (r *row) phases() (set Phases) {
	for r.problem == nil {
		index := r.oneOf("12345)")
		if index == PhaseCount {
			break
		}
		set |= 1 << index
		r.expect(",")
	}
	return set
}

func (r *row) floor() (f Floor) {
	switch {
	case r.accept("B"):
		return f
	case r.accept("G"):
		return Floor{Kind: Pit}
	case r.accept("R"):
		r.expect("(")
		f = Floor{Kind: Garage, Repair: 1 + r.oneOf("12")}
	case r.accept("D"):
		r.expect("(")
		f = Floor{Kind: Gear, Clockwise: r.oneOf("LR") == 1}
	case r.accept("F"):
		f = r.belt()
	default:
		r.failHere("factory.board.bad-floor")
	}
	r.expect(")")
	return f
}

func (r *row) belt() Floor {
	r.expect("(")
	f := Floor{Kind: Belt, Dir: Dir(r.oneOf(dirCapitals))}
	r.expect(",")
	f.Express = r.oneOf("12") == 1
	r.expect(",(")
	for r.accept("(") {
		if r.oneOf(string([]byte{dirCapitals[f.Dir.Left()], dirCapitals[f.Dir.Right()]})) == 0 {
			f.FromLeft = true
		} else {
			f.FromRight = true
		}
		r.expect(",D(")
		r.oneOf("LR") // geometry decides, and some writers swap the letters
		r.expect("))")
	}
	r.expect(")(")
	f.Crusher = r.phases()
	return f
}
