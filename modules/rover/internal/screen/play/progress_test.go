package play

import (
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
)

func TestTwoWindowsAddUpTheirProgress(t *testing.T) {
	first := gametest.New(t, lang.English)
	second := first.Beside()
	mine, theirs := loadProgress(first.App), loadProgress(second.App)
	mine.score(42)
	mine.complete(1)
	mine.save(first.App)
	first.App.Store.Flush()
	theirs.score(1)
	theirs.complete(2)
	theirs.save(second.App)
	kept := loadProgress(second.App)
	if kept.Best != 42 || !kept.done(1) || !kept.done(2) {
		t.Errorf("kept %+v", kept)
	}
}
