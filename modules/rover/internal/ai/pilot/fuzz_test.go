package pilot

import (
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
)

// FuzzEditedRules holds that rules in which the check finds no error drive a rover without one.
func FuzzEditedRules(f *testing.F) {
	for i, value := range gametest.OddValues {
		f.Add(uint(i), uint(9*i), value)
	}
	f.Fuzz(func(t *testing.T, which, at uint, value string) {
		names := BuiltIns()
		edited := gametest.EditJSON(Asset(names[which%uint(len(names))]).Content, at, value)
		set, findings := rules.Review(textfile.New("edited.json", edited), Schema())
		if len(findings.Errors()) > 0 {
			return
		}
		run := NewRun(set, 1, rover.StandardTuning())
		run.Finish()
		if run.Failure != nil {
			t.Error(run.Failure)
		}
	})
}
