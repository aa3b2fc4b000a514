package doctrines

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/editor/editortest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
)

func TestEveryFactAndOrderReadsAsASentence(t *testing.T) { editortest.CheckWords(t, doctrine.Schema()) }

func TestAlwaysAimAtCannonsTakesFourClicks(t *testing.T) {
	d, s := open(t, lang.English)
	s.play.Clock.Paused = true
	write(t, d, s, "[]")
	for _, words := range []string{"Add a rule", "aim at their …", "Helm", "Cannon"} {
		d.Click(words)
	}
	if !strings.Contains(s.bench.Set().Text().Content, `{"type": "aim", "params": {"module": "cannon"}}`) ||
		!d.Sees("always") {
		t.Errorf("the rules are %s", s.bench.Set().Text().Content)
	}
	d.CheckLayout("one card")
}

func TestBuiltInDoctrinesAreInGermanToo(t *testing.T) {
	texts := []*textfile.Text{benchFor(&challenge.Challenge{}).BuiltIns[0]}
	for _, builtIn := range doctrine.Builtins() {
		texts = append(texts, builtIn.Text)
	}
	for _, text := range texts {
		german, missing := editor.Translate(text, lang.German)
		_, err := doctrine.Load(german)
		if len(missing) > 0 || err != nil {
			t.Errorf("%s: assets/glossary/de.json lacks %q; loading gives %v", text.Name, missing, err)
		}
	}
}
