package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/allhands/allhands/modules/factory/internal/beat"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// playbackSlack covers a round's way to the screen.
const playbackSlack = time.Second

// clock times the open questions. Its moments are in race time, which stands still in a pause.
//
// The time for watching a round is worked out from the round, and is the same for
// all. No client reports on its playback, so none can hold the others up by it.
type clock struct {
	// asked is when the step began, and watched when its playback ends at speed 1.
	asked, watched time.Time
	// alone is since when only one player thinks, or zero.
	alone time.Time
	// pausedAt is in real time, and zero while the race runs. lost is the length of all earlier pauses.
	pausedAt time.Time
	lost     time.Duration
}

func (r *Room) paused() bool { return !r.clock.pausedAt.IsZero() }

func (r *Room) raceTime() time.Time { return cmp.Or(r.clock.pausedAt, r.now).Add(-r.clock.lost) }

// Pause stops the clock and the AutoBots, or lets them go on.
func (r *Room) Pause(paused bool) {
	switch {
	case r.match == nil || r.Over() || paused == r.paused():
		return
	case paused:
		r.clock.pausedAt = r.now
	default:
		r.clock.lost, r.clock.pausedAt = r.clock.lost+r.now.Sub(r.clock.pausedAt), time.Time{}
	}
	r.playOn()
	r.publishUpdate()
}

// allowForPlayback keeps the clock from running while the last round is shown.
func (r *Room) allowForPlayback() {
	rounds := r.match.Rounds()
	r.clock.watched = r.raceTime().Add(beat.Length(&r.config.Course, rounds[len(rounds)-1]) + playbackSlack)
}

// noteWhoThinks starts the short timer when others have only one player to wait for, and stops it if that changes.
func (r *Room) noteWhoThinks() {
	thinking := slices.DeleteFunc(r.match.Waiting(), func(number int) bool { return r.seats[number].level != "" })
	waits := func(s *seat) bool { return s.occupant != nil && s.player.Bot == "" && s != r.seats[thinking[0]] }
	switch {
	case len(thinking) != 1 || !slices.ContainsFunc(r.seats, waits):
		r.clock.alone = time.Time{}
	case r.clock.alone.IsZero():
		r.clock.alone = r.raceTime()
	}
}

// deadline is when open questions are late, or zero for never.
func (r *Room) deadline() (late time.Time) {
	limit := func(from time.Time, seconds int) {
		if seconds == 0 || from.IsZero() || r.Over() {
			return
		}
		if from.Before(r.clock.watched) {
			from = r.clock.watched
		}
		if end := from.Add(time.Duration(seconds) * time.Second); late.IsZero() || end.Before(late) {
			late = end
		}
	}
	limit(r.clock.asked, r.config.Terms.TimeLimit)
	limit(r.clock.alone, r.config.Terms.LastCall)
	return late
}

func (r *Room) late() bool { return !r.deadline().IsZero() && !r.raceTime().Before(r.deadline()) }

// countdown is the milliseconds until the deadline, and how many of them are for playback. In a pause there is none.
func (r *Room) countdown() (left, playback int) {
	if r.deadline().IsZero() || r.paused() {
		return 0, 0
	}
	until := func(moment time.Time) int { return int(max(moment.Sub(r.raceTime()), 0).Milliseconds()) }
	left = min(max(until(r.deadline()), 1), protocol.MaxTimeLimit*1000)
	return left, min(until(r.clock.watched), left)
}
