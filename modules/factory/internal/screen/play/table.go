// Package play is the screen on which a race is played or watched. It knows the
// race only through a [Table], so it serves local games, network games and
// recordings alike.
package play

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/cup"
)

// Table is where a race is played. The screen calls it from the frame's goroutine
// only, and no call may block. A table may also be a [Drafter], a [Chatter], a
// [Steward], a [Coach] or a [game.Leaver].
type Table interface {
	// Setup never changes.
	Setup() factory.Setup
	// State is asked for in every frame. Shown is the number of the last round
	// that the screen has played back; a table may wait for it, or race ahead.
	State(shown int) State
	// Answer hands in a seat's answer. From then on the seat's view must hold
	// it, unless it is refused: at once with an error, or later by asking again.
	Answer(seat int, answer factory.Answer) error
}

// State is a race as one screen may know it. The screen only reads it, and trusts
// it to fit the set-up.
type State struct {
	// Public is the view of a watcher, or of any seat at this screen.
	Public factory.View
	// Seats holds the view of each person who plays at this screen.
	Seats []factory.View
	// Rounds holds the rounds played, in order and without gaps, up to
	// Public.Played. It need not start with the first.
	Rounds []factory.Round

	// NoScout forbids the Scout. Advisor is nil if the Weisenheimer is forbidden.
	NoScout bool
	Advisor *autobot.Study
	// TimeLeft counts down while Timed is set.
	Timed    bool
	TimeLeft time.Duration
	// Watching is how much of TimeLeft is meant for the playback.
	Watching time.Duration
	// Paused is set while the host has stopped the race. Pause is nil unless this screen can.
	Paused bool
	Pause  func(paused bool)
	// TakeBack withdraws a seat's program while others still think. It is nil where none can.
	TakeBack func(seat int) error
	// Cup is how the cup stands, with this race once it is over.
	Cup cup.Standings
	// Away marks the seats that have lost their connection, and StoodIn those
	// that an AutoBot plays meanwhile.
	Away, StoodIn [factory.MaxSeats]bool
	// Notice stands over the board, unless it is the zero Phrase.
	Notice lang.Phrase
	// Severed is set once no more news of the race can come.
	Severed bool
	// Recorded is set for a recording, which is shown from its first round.
	Recorded bool
	// Live is set if the race goes on while a dialog is open.
	Live bool
	// End ends the race as it stands. It is nil unless this screen is the host's.
	End func()
	// Outlook stands in the final ranking, unless it is the zero Phrase.
	Outlook lang.Phrase
	// Actions join the pause menu, and Again the final ranking.
	Actions, Again []game.Action
}

// Drafter is a Table that wants to know of programs that are not yet handed in.
type Drafter interface {
	// Draft is called when a seat's registers change, of which empty ones are 0, or what goes with them.
	Draft(seat int, program factory.Program, down, advised bool)
}

// Chatter is a Table with a chat, which shares a panel with the log.
type Chatter interface {
	// DrawChat draws the chat in r.
	DrawChat(u *ui.UI, r art.Rect)
	// Unread counts the lines that came since DrawChat was last called.
	Unread() int
}

// Steward is a Table with controls of its own.
type Steward interface {
	// DrawControls cuts the room that they need off the top of the sidebar.
	DrawControls(u *ui.UI, sidebar *art.Rect)
}

// Coach is a Table that teaches. Its Scout starts out awake, and nobody can shut down.
type Coach interface {
	// DrawLesson cuts the room that it needs off the top of r. It is told whether a round is being shown.
	DrawLesson(u *ui.UI, r *art.Rect, playing bool)
}
