package main

import (
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
)

// savedFiles is what the game remembers, each with the texts that lead to its screen.
// A sample is a path below the repository, or else the file's text.
var savedFiles = []struct{ name, opening, sample string }{
	{"battle/setup.json", "battle.title setup.launch", "modules/battle/scene/testdata/store-v2/battle/setup.json"},
	{"battle/hints.json", "battle.title setup.launch", `{"version": 1, "seen": ["queue"]}`},
	{"battle/alarms.json", "battle.title setup.captain setup.launch", `{"version": 1, "muted": ["missile"]}`},
	{"battle/missions.json", "battle.title missions.title", `{"version": 1, "stars": {"shakedown": 2}}`},
	{"battle/challenges.json", "battle.title academy.title",
		`{"version": 1, "results": {"one-engine": {"best": 60, "passed": true}}}`},
	{"battle/shipyard.json", "battle.title shipyard.title", "ship/testdata/wasp-v1.json"},
	{"battle/replaced-hulls.json", "battle.title shipyard.title",
		`{"version": 1, "designs": [{"name": "Wasp", "deck": ["CA HE CA", "LI SC MI", "EN .. EN"]}]}`},
	{"missions/ambush.json", "battle.title missions.title", "modules/battle/internal/mission/testdata/ambush-v1.json"},
	{"voyage/voyage.json", "voyage.title", keptVoyage},
	{"voyage/honours.json", "voyage.title", `{"version": 1, "feats": ["second-sector"], "best": [0, 40, 0]}`},
	{"factory/choices.json", "factory.title factory.menu.local", "cmd/allhands/" + firstHome + "/factory/choices.json"},
	{"factory/editor.json", "factory.title workshop.menu", "cmd/allhands/" + firstHome + "/factory/editor.json"},
	{"factory/habits.json", "factory.title factory.menu.quick", `{"version": 1, "scout": true, "speed": 2}`},
	{"factory/guide.json", "factory.title guide.menu", `{"version": 1, "done": true}`},
	{"factory/cup.json", "factory.title factory.cup.continue", `{"version": 1, "seed": 5,
		"standings": {"race": 2, "places": [[1, 0, 0]]}, "setup": {"players": [{"name": "Zoë", "colour": 4}],
		"course": {"board": "__\n#B_B#\n__\n.", "flags": [[1, 1], [2, 1]]}}}`},
	{"factory/network.json", "factory.title net.menu.start", `{"version": 1, "open": false, "port": 0,
		"terms": {"time_limit": 200, "fill_late": false, "scout": true, "weisenheimer": true, "starts_at": 0},
		"servers": ["127.0.0.1:1"], "tickets": [{"server": "127.0.0.1:1", "race": "r", "name": "Zoë", "token": "t"}]}`},
	{"rover/progress.json", "rover.title rover.puzzles", keptOfRover + "progress-v2.json"},
	{"rover/trials.json", "rover.title rover.trial", keptOfRover + "trials-v1.json"},
	{"rover/workbench.json", "rover.title", "game/editor/testdata/v1/workbench.json"},
	{"editor.json", "rover.title", `{"version": 1, "text": true}`},
}

const (
	keptVoyage  = "modules/battle/internal/campaign/logbook/testdata/v1/voyage/voyage.json"
	keptOfRover = "modules/rover/internal/screen/play/testdata/"
)

func sampleOf(t *testing.T, sample string) string {
	if strings.HasPrefix(sample, "{") {
		return sample
	}
	return read(t, filepath.Join(root, sample))
}

// playWith starts the game with one file in its folder, and clicks as far as that lets it.
// It returns the steps of the opening that were not offered, and the problems that were shown.
func playWith(t *testing.T, name, content, opening string) (missed []string, problems []error) {
	home := store.At(t.TempDir())
	err := home.Write(name, []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	d := startGame(t, home, lang.English)
	for step := range strings.FieldsSeq(opening) {
		if d.Sees(d.T(step)) {
			d.Click(d.T(step))
		} else {
			missed = append(missed, step)
		}
	}
	problems = d.App.Problems()
	if len(problems) == 0 && len(home.List(path.Dir(name), ".damaged")) > 0 {
		t.Errorf("%s was set aside without a word", name)
	}
	return missed, append(problems, d.App.Close()...)
}

func TestEverySavedFileLeadsToItsScreen(t *testing.T) {
	for _, file := range savedFiles {
		missed, problems := playWith(t, file.name, sampleOf(t, file.sample), file.opening)
		if len(missed)+len(problems) > 0 {
			t.Errorf("%s: cannot click %q; %v", file.name, missed, problems)
		}
	}
}

// FuzzAnEditedSaveFolder holds that no file stops its screen, and that none is set aside without a word.
func FuzzAnEditedSaveFolder(f *testing.F) {
	f.Add(uint(0), uint(4), "null")
	f.Add(uint(3), uint(6), "-1")
	f.Fuzz(func(t *testing.T, which, at uint, value string) {
		file := savedFiles[which%uint(len(savedFiles))]
		playWith(t, file.name, gametest.EditJSON(sampleOf(t, file.sample), at, value), file.opening)
	})
}
