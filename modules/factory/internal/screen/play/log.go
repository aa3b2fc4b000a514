package play

import (
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
)

// loggedRounds is how far back the log reaches.
const loggedRounds = 5

// raceLog tells the last rounds in words.
type raceLog struct {
	lines  []logLine
	scroll ui.Scroll
	// height is that of the lines last drawn. When it or their room changes, the log scrolls to its end.
	height, room float64
}

type logLine struct {
	// The line shows once this many events of its round have been played back.
	round, told int
	what        lang.Phrase
	style       art.Style
	// color is that of the robot that it befell, and phase when. A heading has neither.
	color pixel.RGBA
	phase int
	// blast is where a robot blew up, if this line tells of that.
	blast board.Pos
	// text is what, in language.
	text     string
	language lang.Code
}

// shown reports whether the playback, if there is one, has come as far as the line.
func (l *logLine) shown(playing *playback) bool {
	return playing == nil || l.round != playing.round.Number || l.told <= playing.beat().Told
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
	add := func(line logLine) {
		line.round = round.Number
		l.lines = append(l.lines, line)
	}
	add(logLine{what: lang.P("factory.round", "n", lang.N(round.Number)), style: art.Strong.Sized(13)})
	for seat := range round.Start {
		for _, key := range s.preparations(round, seat) {
			add(logLine{what: lang.P("factory.log."+key, "name", s.name(seat)), style: art.Small, color: s.color(seat)})
		}
	}
	// A push gets one line for each robot, however many squares it goes.
	var last [factory.MaxSeats]factory.Event
	robots := slices.Clone(round.Start)
	for i, event := range round.Events {
		event.Apply(robots)
		event.Beat = 0
		key, color := account(event)
		if key == "" || event == last[event.Seat] {
			continue
		}
		last[event.Seat] = event
		if color == art.Quiet && s.seated(event.Seat) {
			color = art.Ink
		}
		what := s.phrase(key, event, "damage", lang.N(robots[event.Seat].Damage))
		line := logLine{
			told: i + 1, what: what, style: art.Small.In(color), color: s.color(event.Seat), phase: event.Phase,
		}
		if event.Kind == factory.Destroyed && !falls(event) {
			line.blast = robots[event.Seat].Pos
		}
		add(line)
	}
	for seat := range robots {
		if what, freed := s.unlocking(seat, &robots[seat]); freed {
			add(logLine{told: len(round.Events), what: what, style: art.Small.In(art.Green), color: s.color(seat)})
		}
	}
	// These come last, so that they are still in sight when the next hand is dealt.
	for seat := range round.Start {
		index, spoiled := scout.Spoiler(&s.setup.Course, round, seat)
		if spoiled && (s.seated(seat) || len(s.state.Seats) == 0) {
			what := s.phrase("spoiled."+string(round.Events[index].Kind), round.Events[index])
			add(logLine{told: len(round.Events), what: what, style: art.Small.In(art.Amber), color: s.color(seat)})
		}
	}
}

// unlocking tells of the locks that a robot's repairs open at the end of a round.
func (s *Screen) unlocking(seat int, robot *factory.Robot) (what lang.Phrase, freed bool) {
	surplus := robot.Locks() - robot.LocksDue()
	if robot.LocksDue() > 0 {
		return lang.P("factory.log.may-unlock", "name", s.name(seat), "count", lang.N(surplus)), surplus > 0
	}
	var registers []string
	for _, register := range robot.LockedRegisters() {
		registers = append(registers, lang.N(register))
	}
	list := strings.Join(registers, ", ")
	return lang.P("factory.log.unlocked", "name", s.name(seat), "count", lang.N(surplus), "list", list), surplus > 0
}

// preparations picks the texts for what a seat did before a round's first phase.
func (s *Screen) preparations(round factory.Round, seat int) (keys []string) {
	robot := round.Start[seat]
	if robot.Status != factory.Racing {
		return nil
	}
	var before factory.Robot
	if previous, known := s.round(round.Number - 1); known {
		before = previous.Start[seat]
	} else if round.Number > 1 {
		before = robot // what came before this screen joined is not told
	}
	if robot.Stats.Deaths > before.Stats.Deaths {
		keys = append(keys, "reentered")
	}
	if robot.Down {
		keys = append(keys, "down")
	}
	if robot.Stats.Advice > before.Stats.Advice {
		keys = append(keys, "advised")
	}
	if robot.Announced {
		keys = append(keys, "announced")
	}
	return keys
}

// account picks an event's text and colour, or no text if it is too ordinary for the log.
func account(e factory.Event) (key string, color pixel.RGBA) {
	switch {
	case e.Kind == factory.Destroyed:
		return string(e.Kind), art.Red
	case wins(e):
		return "won", art.Yellow
	case e.Kind == factory.Touched, e.Kind == factory.Placed:
		return string(e.Kind), art.Green
	case e.Kind == factory.Locked, e.Kind == factory.Repaired:
		return string(e.Kind), art.Quiet
	case e.Kind == factory.Hit, e.Kind == factory.Moved && (e.Cause == factory.ByPush || e.Cause == factory.ByPusher):
		return string(e.Cause), art.Quiet
	}
	return "", pixel.RGBA{}
}

func wins(e factory.Event) bool { return e.Kind == factory.Placed && e.Number == 1 }

// phrase fills a text of the log with all that it might want to know of an event.
func (s *Screen) phrase(key string, e factory.Event, more ...string) lang.Phrase {
	other := ""
	if e.By != factory.Nobody {
		other = s.name(e.By)
	}
	more = append(more, "name", s.name(e.Seat), "other", other, "phase", lang.N(e.Phase), "n", lang.N(e.Number))
	what := lang.P("factory.log."+key, more...)
	if e.Kind == factory.Destroyed {
		return what.With("cause", causeOfDeath(e.Cause))
	}
	return what
}
