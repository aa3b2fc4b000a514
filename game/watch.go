package game

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

// OpenRecording reads the recording at path, and returns the one of modes that shows it. One that
// holds its frames needs no rules for that, so only the others are verified.
func OpenRecording(path string, modes []Mode) (*replay.Recording, Replayer, error) {
	return readRecording(path, modes, false)
}

// VerifyRecording is [OpenRecording], but checks that any recording plays as recorded.
func VerifyRecording(path string, modes []Mode) (*replay.Recording, Replayer, error) {
	return readRecording(path, modes, true)
}

func readRecording(path string, modes []Mode, alwaysVerify bool) (*replay.Recording, Replayer, error) {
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
	var differs error
	switch {
	case player == nil:
		differs = lang.P("replay.unknown-mode", "mode", recording.Mode)
	case alwaysVerify || edited != nil || !recording.Framed:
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
	scene, err := player.Replay(a, recording)
	if !a.Report(err) {
		a.Push(scene)
	}
}
