package store_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
)

func storeWithSettings(t *testing.T, content string) store.Store {
	home := store.At(t.TempDir())
	if err := home.Write("settings.json", []byte(content)); err != nil {
		t.Fatal(err)
	}
	return home
}

func read(t *testing.T, path string) string {
	data, err := store.Large.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1SettingsOpenWholeAndKeepTheirComments(t *testing.T) {
	sample := read(t, "testdata/settings-v1.json")
	home := storeWithSettings(t, sample)
	got, err := home.LoadSettings()
	want := store.Settings{
		Version: 1, Language: lang.German, Volume: 35, Music: 10, Mute: true, ReducedMotion: true, Fullscreen: true,
	}
	if err != nil || got != want {
		t.Fatalf("got %+v, %v", got, err)
	}
	got.Volume = 80
	if err := home.SaveSettings(want, got); err != nil {
		t.Fatal(err)
	}
	if saved := read(t, home.Path("settings.json")); saved != strings.Replace(sample, "35", "80", 1) {
		t.Errorf("the file became:\n%s", saved)
	}
}

func TestSettingsComeBackAsSaved(t *testing.T) {
	for name, home := range map[string]store.Store{
		"no file":        store.At(t.TempDir() + "/new"),
		"a partial file": storeWithSettings(t, "\ufeff{\"language\": \"DE\",\r\n} // mine"),
	} {
		want, err := home.LoadSettings()
		before := want
		want.Music, want.Mute = 3, true
		err = errors.Join(err, home.SaveSettings(before, want))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, err := home.LoadSettings(); err != nil || got != want {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func TestUnusableSettingsAreSetAsideAndNeverOverwritten(t *testing.T) {
	home := store.At(t.TempDir())
	defaults, _ := home.LoadSettings()
	cases := []struct{ content, cause, aside string }{
		{`{"volume": 5, "mute": yes}`, "settings.json:1:23: yes needs", "settings.json.damaged"},
		{"\n[5]", "settings.json:2:1: This must be an object", "settings.json.damaged-2"},
		{`{"version": 9}`, "from a newer All Hands", "settings.json.damaged-3"},
		{"\x00\x00\x00", "not a text file", "settings.json.damaged-4"},
	}
	for _, c := range cases {
		if err := home.Write("settings.json", []byte(c.content)); err != nil {
			t.Fatal(err)
		}
		got, err := home.LoadSettings()
		said := fmt.Sprint(err)
		if got != defaults || !strings.Contains(said, c.cause) || !strings.Contains(said, c.aside) {
			t.Errorf("%q: got %+v, %v", c.content, got, err)
		}
	}
	for _, c := range cases {
		if kept := read(t, home.Path(c.aside)); kept != c.content {
			t.Errorf("%s holds %q", c.aside, kept)
		}
	}
}

func TestAFullDiskSaysSo(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no /dev/full")
	}
	if err := store.WriteFile("/dev/full", []byte("x")); !strings.Contains(fmt.Sprint(err), "the disk is full") {
		t.Errorf("got %v", err)
	}
}

func TestAReadOnlyFolderSaysSoAndKeepsItsSave(t *testing.T) {
	home := storeWithSettings(t, "{}")
	if err := os.Chmod(home.Path(""), 0o500); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(home.Path(""), 0o700) })
	if os.WriteFile(home.Path("probe"), nil, 0o600) == nil {
		t.Skip("this user may write to read-only folders")
	}
	err := home.Write("settings.json", []byte("new"))
	if !errors.Is(err, fs.ErrPermission) || !strings.Contains(err.Error(), "read-only") ||
		read(t, home.Path("settings.json")) != "{}" {
		t.Errorf("got %v", err)
	}
}

const saverVariable = "ALLHANDS_TEST_SAVER"

func save(letter byte) []byte { return bytes.Repeat([]byte{letter}, 1<<20) }

// TestMain turns the test program into a process that does nothing but save, when asked to.
func TestMain(m *testing.M) {
	dir := os.Getenv(saverVariable)
	for i := 0; dir != "" && i < 10_000; i++ {
		if store.At(dir).Write("save", save('a'+byte(i%26))) == nil && i == 0 {
			fmt.Println("saved once")
		}
	}
	if dir == "" {
		m.Run()
	}
}

func TestKillingASaveLosesNoEarlierOne(t *testing.T) {
	home := store.At(t.TempDir())
	for kill := range 20 {
		saver := exec.Command(os.Args[0])
		saver.Env = append(os.Environ(), saverVariable+"="+home.Path(""))
		output, _ := saver.StdoutPipe()
		if err := saver.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = bufio.NewReader(output).ReadString('\n')
		time.Sleep(time.Duration(kill) * 300 * time.Microsecond)
		_ = saver.Process.Kill()
		_ = saver.Wait()
		if got := read(t, home.Path("save")); got == "" || got != string(save(got[0])) {
			t.Fatalf("kill %d left %d bytes", kill, len(got))
		}
	}
}
