package race

import (
	"math"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/scout"
)

// loggedRounds is how far back the log reaches.
const loggedRounds = 5

// raceLog tells the last rounds in words.
type raceLog struct {
	lines  []logLine
	scroll ui.Scroll
	// height is that of the lines in the last frame. When it changes, the log scrolls to its end.
	height float64
}

type logLine struct {
	// The line shows once this many events of its round have been played back.
	round, told int
	what        lang.Phrase
	style       art.Style
	// dot is the colour of the robot that it befell. A heading has none.
	dot art.Color
	// text is what, in language.
	text     string
	language lang.Code
}

// show fills the log with the rounds up to last.
func (l *raceLog) show(s *Screen, last int) {
	l.lines = l.lines[:0]
	for number := last - loggedRounds + 1; number <= last; number++ {
		if round, known := s.round(number); known {
			l.tell(s, round)
		}
	}
}

func (l *raceLog) tell(s *Screen, round factory.Round) {
	add := func(told, seat int, what lang.Phrase, style art.Style) {
		line := logLine{round: round.Number, told: told, what: what, style: style}
		if seat != factory.Nobody {
			line.dot = s.color(seat)
		}
		l.lines = append(l.lines, line)
	}
	add(0, factory.Nobody, lang.P("factory.round", "n", lang.N(round.Number)), art.Strong.Sized(13))
	for seat, robot := range round.Start {
		if robot.Stats.Advice > s.adviceBefore(round.Number, seat) {
			add(0, seat, lang.P("factory.log.advised", "name", s.name(seat)), art.Small)
		}
		if robot.Announced {
			add(0, seat, lang.P("factory.log.announced", "name", s.name(seat)), art.Small)
		}
	}
	var last factory.Event
	for i, event := range round.Events {
		key, color := account(event)
		// A push over several squares gets one line.
		if event.Beat = 0; key == "" || event == last {
			continue
		}
		if last = event; color == art.Quiet && s.seated(event.Seat) {
			color = art.Ink
		}
		add(i+1, event.Seat, s.phrase(key, event), art.Small.In(color))
	}
	// These come last, so that they are still in sight when the next hand is dealt.
	for seat := range round.Start {
		if index, spoiled := scout.Spoiler(&s.setup.Course, round, seat); spoiled && (s.seated(seat) || len(s.state.Seats) == 0) {
			spoiler := round.Events[index]
			add(len(round.Events), seat, s.phrase("spoiled."+string(spoiler.Kind), spoiler), art.Small.In(art.Amber))
		}
	}
}

// adviceBefore is how often a seat had asked the Weisenheimer before a round, if that is known.
func (s *Screen) adviceBefore(number, seat int) int {
	if before, known := s.round(number - 1); known {
		return before.Start[seat].Stats.Advice
	} else if number == 1 {
		return 0
	}
	return math.MaxInt32
}

// account picks an event's text and colour, or no text if it is too ordinary for the log.
func account(e factory.Event) (key string, color art.Color) {
	switch {
	case e.Kind == factory.Destroyed:
		return string(e.Kind), art.Red
	case e.Kind == factory.Touched, e.Kind == factory.Placed:
		return string(e.Kind), art.Green
	case e.Kind == factory.Locked:
		return string(e.Kind), art.Quiet
	case e.Kind == factory.Hit, e.Kind == factory.Moved && (e.Cause == factory.ByPush || e.Cause == factory.ByPusher):
		return string(e.Cause), art.Quiet
	}
	return "", art.Color{}
}

// phrase fills a text of the log with all that it might want to know of an event.
func (s *Screen) phrase(key string, e factory.Event) lang.Phrase {
	other := ""
	if e.By != factory.Nobody {
		other = s.name(e.By)
	}
	what := lang.P("factory.log."+key, "name", s.name(e.Seat), "other", other, "phase", lang.N(e.Phase), "n", lang.N(e.Number))
	if e.Kind == factory.Destroyed {
		return what.With("cause", doom(e.Cause))
	}
	return what
}

// drawLogPanel draws the log, or the table's chat in its place.
func (s *Screen) drawLogPanel(u *ui.UI, r art.Rect) {
	inside := u.Panel(r)
	if chatter, ok := s.table.(Chatter); ok {
		tabs, chat := inside.CutTop(26), ui.Button{Label: u.T("factory.chat"), Selected: s.chatting}
		inside.CutTop(ui.Gap)
		if unread := chatter.Unread(); unread > 0 && !s.chatting {
			chat = ui.Button{Label: u.T("factory.chat.unread", "n", lang.N(unread)), Selected: true, Color: art.Amber}
		}
		if u.Button(tabs.Column(0, 2, 4), ui.Button{Label: u.T("factory.log"), Selected: !s.chatting}) {
			s.chatting = false
		}
		if s.chatting = u.Button(tabs.Column(1, 2, 4), chat) || s.chatting; s.chatting {
			chatter.DrawChat(u, inside)
			return
		}
	}
	s.log.draw(u, inside, s.playing)
}

func (l *raceLog) draw(u *ui.UI, r art.Rect, playing *playback) {
	lines := l.lines
	for playing != nil && len(lines) > 0 && lines[len(lines)-1].round == playing.round.Number && lines[len(lines)-1].told > playing.beat().told {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 {
		u.Paragraph(r, u.T("factory.log.empty"), art.Small)
		return
	}
	before := l.height
	l.scroll.Draw(u, r, func(content art.Rect) float64 {
		top := content.Y
		for i := range lines {
			line := &lines[i]
			if line.language != u.Code() {
				line.text, line.language = u.Say(line.what), u.Code()
			}
			text := content
			if line.dot != (art.Color{}) {
				u.Disc(text.CutLeft(14).Min().Add(art.V(4, 9)), 3.5, line.dot)
			}
			content.CutTop(u.Paragraph(text, line.text, line.style) + 2)
		}
		l.height = content.Y - top
		return content.Y
	})
	if l.height != before {
		l.scroll.Offset = math.MaxFloat32
	}
}
