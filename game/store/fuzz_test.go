package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/store"
)

func FuzzSettingsAreUsableAndKeepAChange(f *testing.F) {
	for _, seed := range []string{
		`{"volume": 20, "VOLUME": 300} // mine`, `{"language": 3, "x": [],}`, "[", "null", "",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		home := store.At(t.TempDir())
		_ = os.WriteFile(home.Path("settings.json"), content, 0o600)
		before, _ := home.LoadSettings()
		if before.Volume < 0 || before.Volume > 100 {
			t.Fatalf("the volume is %d", before.Volume)
		}
		changed := before
		changed.Volume = (before.Volume + 1) % 100
		err := home.SaveSettings(before, changed)
		after, _ := home.LoadSettings()
		if err != nil || after != changed {
			t.Errorf("saved %+v, and read %+v (%v)", changed, after, err)
		}
	})
}

func FuzzATitleStaysOneFileInItsFolder(f *testing.F) {
	for _, seed := range []string{"../x", "Aux", "con .txt", `a\b:`, strings.Repeat("😀", 200), " . "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, title string) {
		for _, name := range []string{store.SafeName(title), store.Stem(title, "x")} {
			file := name + ".json"
			escapes := !filepath.IsLocal(file) || strings.ContainsAny(file, "/\\:\x00\n")
			if escapes || len(file) > 255 || store.NoDevice(file) != file {
				t.Errorf("%q gives %q", title, file)
			}
		}
	})
}
