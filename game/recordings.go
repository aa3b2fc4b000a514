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

// RecentGame is a file among the store's recordings.
type RecentGame struct {
	store.Entry
	Path string
}

// RecentGames lists the store's recordings, newest first. It opens none of them.
func (a *App) RecentGames() (games []RecentGame) {
	for _, entry := range slices.Backward(a.Store.Entries(RecordingsFolder, replay.Extension)) {
		games = append(games, RecentGame{entry, a.Store.Path(RecordingsFolder + "/" + entry.Name)})
	}
	slices.SortStableFunc(games, func(x, y RecentGame) int { return y.Changed.Compare(x.Changed) })
	return games
}

// Title is the name that the player has given the file, or empty.
func (g RecentGame) Title() string {
	if automaticName.MatchString(g.Name) {
		return ""
	}
	return strings.TrimSuffix(g.Name, filepath.Ext(g.Name))
}

// Header reads the recording without its steps. Of a file that cannot be read, it has only a summary that says so.
func (g RecentGame) Header() *replay.Recording {
	header, err := readHeader(g.Path)
	if err != nil {
		return &replay.Recording{Summary: lang.P("recent.unreadable"), Finished: true}
	}
	return header
}

func readHeader(path string) (*replay.Recording, error) {
	line, err := store.Large.ReadFirstLine(path)
	if err != nil {
		return nil, err
	}
	return replay.DecodeHeader(path, strings.TrimPrefix(string(line), "\ufeff"))
}

// OpenRecording reads the recording at path, and returns the one of modes that shows it. One that
// holds its frames needs no rules for that, so only the others are verified.
func OpenRecording(path string, modes []Mode) (*replay.Recording, Replayer, error) {
	return readRecording(path, modes, false)
}

// VerifyRecording is [OpenRecording], but checks that any recording plays as recorded.
func VerifyRecording(path string, modes []Mode) (*replay.Recording, Replayer, error) {
	return readRecording(path, modes, true)
}

func readRecording(path string, modes []Mode, always bool) (*replay.Recording, Replayer, error) {
	data, err := store.Large.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	recording, edited := replay.Decode(path, data)
	if recording == nil {
		return nil, nil, edited
	}
	var player Replayer
	i := slices.IndexFunc(modes, func(m Mode) bool { return m.ID() == recording.Mode })
	if i >= 0 {
		player, _ = modes[i].(Replayer)
	}
	differs := error(lang.P("replay.unknown-mode", "mode", recording.Mode))
	switch {
	case player == nil:
	case always || edited != nil || !recording.Framed:
		differs = player.Verify(recording)
	default:
		differs = nil
	}
	switch {
	case edited != nil && differs != nil:
		return nil, nil, lang.P("replay.edited-and").With("edited", lang.Of(edited)).With("differs", lang.Of(differs))
	case edited != nil:
		return nil, nil, edited
	case differs != nil:
		return nil, nil, lang.P("file.problem", "place", path).With("what", lang.Of(differs))
	}
	return recording, player, nil
}

// Watch opens the recording at path on top of the present scene, or tells the player why not.
func (a *App) Watch(path string) {
	recording, player, err := OpenRecording(path, a.Modes)
	if a.Report(err) {
		return
	}
	scene, err := player.Replay(a, recording)
	if !a.Report(err) {
		a.Push(scene)
	}
}
