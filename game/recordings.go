package game

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

// RecordingsFolder is where a store keeps recent games.
const RecordingsFolder = "recordings"

// A recording's name is one of these, its mode and the time, until the player gives it another.
const (
	finishedPrefix = "recent-"
	openPrefix     = "saved-"
)

var automaticName = regexp.MustCompile(`^(recent|saved)-\w+-\d{8}-\d{6}\.\d{3}\.ahrec$`)

// Remember adds a game to the menu's recent games, in the background, and reports a failure to the
// player. It takes the place of the automatic saves that it holds in full; nothing else is ever deleted.
func (a *App) Remember(recording *replay.Recording) { a.remember(recording, func() {}) }

// RememberAndSay is [App.Remember], and shows a notice once the game is saved.
func (a *App) RememberAndSay(recording *replay.Recording, notice lang.Phrase) {
	a.remember(recording, func() { a.Notify(notice) })
}

func (a *App) remember(live *replay.Recording, saved func()) {
	recording, home, now := live.Clone(), a.Store.Direct(), time.Now()
	write := func() error { return keepRecording(home, recording, now) }
	a.Store.Later(RecordingsFolder+"/", write, func(err error) {
		if a.Report(err) {
			a.Report(a.Store.Persist(RecordingsFolder+"/", write))
		} else {
			saved()
		}
	})
}

func keepRecording(home store.Store, recording *replay.Recording, at time.Time) error {
	prefix := openPrefix
	if recording.Finished {
		prefix = finishedPrefix
	}
	name := func() string {
		stamp := at.UTC().Format("20060102-150405.000")
		return RecordingsFolder + "/" + prefix + recording.Mode + "-" + stamp + replay.Extension
	}
	for store.Exists(home.Path(name())) { // two games within one tick of a coarse clock
		at = at.Add(time.Millisecond)
	}
	earlier := openGames(home, recording.Mode)
	err := home.Write(name(), recording.Encode())
	for _, name := range earlier {
		if err == nil && continues(recording, home.Path(name)) {
			_ = home.Remove(name) // one that stays is merely listed twice
		}
	}
	return err
}

// openGames names the automatic saves of a mode's unfinished games, oldest first.
func openGames(home store.Store, mode string) []string {
	return slices.DeleteFunc(home.List(RecordingsFolder, replay.Extension), func(name string) bool {
		name = filepath.Base(name)
		return !strings.HasPrefix(name, openPrefix+mode+"-") || !automaticName.MatchString(name)
	})
}

// continues reports whether a recording holds all of the one at path.
func continues(recording *replay.Recording, path string) bool {
	// The first line rules out nearly all, and a mode may save after every round.
	header, err := readHeader(path)
	if err != nil || !recording.Continues(header) {
		return false
	}
	data, err := store.Large.ReadFile(path)
	if err != nil {
		return false
	}
	earlier, err := replay.Decode(path, data)
	return err == nil && recording.Continues(earlier)
}

// LastOpenGame is the unfinished game of a mode that was saved last, or nil. A save
// that does not play as it was recorded is set aside, and the player is told.
func (a *App) LastOpenGame(mode string) *replay.Recording {
	for _, name := range slices.Backward(openGames(a.Store, mode)) {
		recording, _, err := VerifyRecording(a.Store.Path(name), a.Modes)
		if err == nil {
			return recording
		}
		a.Report(a.Store.SetAside(name, err))
	}
	return nil
}
