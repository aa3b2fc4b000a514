package game

import (
	"bufio"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

const (
	// RecordingsFolder is where a store keeps recent games.
	RecordingsFolder = "recordings"
	// keptGames is how many finished games of each mode are kept. Unfinished ones all are.
	keptGames = 20
	// A recording's name is one of these, its mode and the time.
	finishedPrefix = RecordingsFolder + "/recent-"
	openPrefix     = RecordingsFolder + "/saved-"
)

// RecentGame is a recording in the store.
type RecentGame struct {
	Path  string
	Saved time.Time
	// Header is the recording without its steps.
	Header *replay.Recording
}

// Remember adds a game to the menu's recent games, and reports a failure to the player.
// It takes the place of earlier saves that it continues. The oldest finished game of
// that mode makes way once there are twenty.
func (a *App) Remember(recording *replay.Recording) (saved bool) {
	// Two games within one tick of a coarse clock still need two names.
	if now := time.Now(); now.Sub(a.remembered) >= time.Millisecond {
		a.remembered = now
	} else {
		a.remembered = a.remembered.Add(time.Millisecond)
	}
	prefix := openPrefix
	if recording.Finished {
		prefix = finishedPrefix
	}
	earlier := a.recordings(openPrefix, recording.Mode)
	stamp := a.remembered.UTC().Format("20060102-150405.000")
	if a.Report(a.Store.Write(prefix+recording.Mode+"-"+stamp+replay.Extension, recording.Encode())) {
		return false
	}
	continued := slices.DeleteFunc(earlier, func(name string) bool { return !continues(recording, a.Store.Path(name)) })
	finished := a.recordings(finishedPrefix, recording.Mode)
	for _, name := range slices.Concat(continued, finished[:max(0, len(finished)-keptGames)]) {
		a.Report(a.Store.Remove(name))
	}
	return true
}

// recordings names a mode's open or finished games in the store, oldest first.
func (a *App) recordings(prefix, mode string) []string {
	return slices.DeleteFunc(a.Store.List(RecordingsFolder, replay.Extension), func(name string) bool {
		return !strings.HasPrefix(name, prefix+mode+"-")
	})
}

// continues reports whether a recording holds all of the one at path.
func continues(recording *replay.Recording, path string) bool {
	// The first line rules out nearly all, and a mode may save after every round.
	if listed, err := readHeader(path); err != nil || !recording.Continues(listed.Header) {
		return false
	}
	data, err := store.ReadFile(path)
	if err != nil {
		return false
	}
	earlier, err := replay.Decode(path, data)
	return err == nil && recording.Continues(earlier)
}

// LastOpenGame is the unfinished game of a mode that was saved last, or nil. A save
// that does not play as it was recorded is set aside, and the player is told.
func (a *App) LastOpenGame(mode string) *replay.Recording {
	for _, name := range slices.Backward(a.recordings(openPrefix, mode)) {
		recording, _, err := OpenRecording(a.Store.Path(name), a.Modes)
		if err == nil {
			return recording
		}
		a.Report(a.Store.SetAside(name, err))
	}
	return nil
}

// RecentGames lists the readable recordings in the store, newest first.
func (a *App) RecentGames() []RecentGame {
	var games []RecentGame
	for _, name := range a.Store.List(RecordingsFolder, replay.Extension) {
		if game, err := readHeader(a.Store.Path(name)); err == nil {
			games = append(games, game)
		}
	}
	slices.SortStableFunc(games, func(x, y RecentGame) int { return y.Saved.Compare(x.Saved) })
	return games
}

func readHeader(path string) (RecentGame, error) {
	file, err := os.Open(path)
	if err != nil {
		return RecentGame{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return RecentGame{}, err
	}
	line, _ := bufio.NewReader(file).ReadString('\n') // a short read fails to decode
	header, err := replay.DecodeHeader(path, strings.TrimPrefix(line, "\ufeff"))
	return RecentGame{path, info.ModTime(), header}, err
}

// OpenRecording reads the recording at path and checks that it plays as recorded.
// It returns the one of modes that plays it.
func OpenRecording(path string, modes []Mode) (*replay.Recording, Replayer, error) {
	data, err := store.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	recording, edited := replay.Decode(path, data)
	if recording == nil {
		return nil, nil, edited
	}
	var player Replayer
	if i := slices.IndexFunc(modes, func(m Mode) bool { return m.ID() == recording.Mode }); i >= 0 {
		player, _ = modes[i].(Replayer)
	}
	differs := error(lang.P("replay.unknown-mode", "mode", recording.Mode))
	if player != nil {
		differs = player.Verify(recording)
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
	if scene, err := player.Replay(a, recording); !a.Report(err) {
		a.Push(scene)
	}
}
