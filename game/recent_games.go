package game

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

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
