package commands

import (
	"encoding/json"
	"errors"
	"io/fs"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
)

// firstRoom resumes the race in the state file, or opens a lobby if there is none.
// A file that cannot be resumed stops the server, and is left as it is.
func (s *Serve) firstRoom(config room.Config) (*room.Room, error) {
	if s.State == "" {
		return room.New(config), nil
	}
	text, err := store.Large.ReadText(s.State)
	if errors.Is(err, fs.ErrNotExist) || err == nil && text.Content == "" {
		return room.New(config), store.CheckWritable(s.State)
	}
	var resumed *room.Room
	if err == nil {
		resumed, err = s.resume(config, text)
	}
	if err == nil {
		err = store.CheckWritable(s.State)
	}
	if err != nil {
		return nil, lang.P("net.state.unusable").With("cause", lang.Of(err))
	}
	if !resumed.Over() {
		config.Log.Info("race resumed", "file", s.State, "rounds", len(resumed.Match().Rounds()))
	}
	return resumed, nil
}

func (s *Serve) resume(config room.Config, text *textfile.Text) (*room.Room, error) {
	if err := text.CheckVersion(room.SavedVersion); err != nil {
		return nil, err
	}
	var saved room.Saved
	if err := textfile.Unmarshal(text, &saved); err != nil {
		return nil, err
	}
	if trust.Key(saved.Key).Whole() {
		s.key = saved.Key
	}
	config.Chart = chartOf(saved.Course)
	resumed, err := room.Resume(time.Now(), config, saved)
	if err != nil {
		return nil, &textfile.Problem{File: text.Name, What: lang.Of(err)}
	}
	return resumed, nil
}

func writeState(path string, saved room.Saved) error {
	data, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	return store.WritePrivateFile(path, append(data, '\n'))
}
