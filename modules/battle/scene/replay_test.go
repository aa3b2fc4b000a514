package scene_test

import (
	"testing"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/modules/battle/scene"
	"github.com/allhands/allhands/ship"
)

func TestABattleThatTheRulesWouldPlayDifferentlyStillOpens(t *testing.T) {
	played, err := timeline.New(scenario.New(ship.Class("skiff"), ship.Class("skiff"), 1))
	if err != nil {
		t.Fatal(err)
	}
	played.Finish()
	saved, err := recording.Of(played)
	if err != nil {
		t.Fatal(err)
	}
	saved.Seed++ // every roll would now fall differently
	path, modes := gametest.File(t, "old.ahrec", string(saved.Encode())), []game.Mode{scene.Mode{}}
	if _, _, err := game.OpenRecording(path, modes); err != nil {
		t.Errorf("it does not open: %v", err)
	}
	if _, _, err := game.VerifyRecording(path, modes); err == nil {
		t.Error("it verifies")
	}
}
