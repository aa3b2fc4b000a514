package doctrine_test

import (
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
)

// FuzzAnEditedDoctrine holds that a doctrine is either refused, or advises every bot without an error.
func FuzzAnEditedDoctrine(f *testing.F) {
	for i, value := range gametest.OddValues {
		f.Add(uint(i), uint(9*i), value)
	}
	f.Fuzz(func(t *testing.T, which, at uint, value string) {
		all := doctrine.Builtins()
		edited := gametest.EditJSON(all[which%uint(len(all))].Text.Content, at, value)
		d, err := doctrine.Load(textfile.New("edited.json", edited))
		if err != nil {
			return
		}
		for bot := range scene(t).Situation(1).Deck {
			advice(t, d, bot)
		}
	})
}
