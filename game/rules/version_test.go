package rules

import (
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/textfile"
)

func TestTheKeptFileOfVersion1(t *testing.T) {
	data, err := os.ReadFile("testdata/rules-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	set, err := Load(textfile.New("kept", string(data)))
	if err != nil {
		t.Fatal(err)
	}
	events, err := NewEvaluator(set).Run(parse(t,
		`{"waterLevel": 1, "can": 5, "weather": {"sky": "clear"}, "plants": ["pea", "weed"]}`))
	var got strings.Builder
	for _, e := range events {
		got.WriteString(e.JSON().String())
	}
	if want := `{"type":"water","params":{"litres":5}}{"type":"hoe"}`; err != nil || got.String() != want {
		t.Errorf("got %s (%v), want %s", got.String(), err, want)
	}
}

func TestANewerFileIsRefusedForThatAlone(t *testing.T) {
	for _, source := range []string{`{"version": 2, "rules": [5]}`, `{"version": 2, "laws": []}`} {
		_, findings := Review(textfile.New("", source), &Schema{})
		expectFinding(t, source, findings, Error, "2", textfile.Newer(2, 1).Error())
		if len(findings) != 1 {
			t.Error(findings)
		}
	}
	if _, err := Load(textfile.New("",
		`{"version": 2, "conditions": {"all": []}, "event": {"type": "rest"}}`)); err != nil {
		t.Errorf("a lone rule's other keys are not ignored: %v", err)
	}
}
