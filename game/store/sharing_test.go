package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/allhands/allhands/game/store"
)

type tally struct {
	Version int `json:"version"`
	Count   int `json:"count"`
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	err := errors.Join(errs...)
	if err != nil {
		t.Fatal(err)
	}
}

func TestUpdatesFromManyWindowsAllCount(t *testing.T) {
	dir := t.TempDir()
	var windows sync.WaitGroup
	for range 4 {
		windows.Go(func() {
			home := store.At(dir).InBackground(func(err error) { t.Error(err) })
			for range 10 {
				_ = store.Update(home, "tally.json", 1, func(kept *tally) { kept.Count++ })
			}
			home.Flush()
		})
	}
	windows.Wait()
	var kept tally
	must(t, store.Load(store.At(dir), "tally.json", 1, &kept))
	if kept.Count != 40 {
		t.Errorf("counted %d", kept.Count)
	}
}

func TestASlowDiskHoldsUpNeitherAWriteNorReadingItBack(t *testing.T) {
	home, disk := store.At(t.TempDir()).InBackground(func(err error) { t.Error(err) }), make(chan error)
	home.Later("slow", func() error { return <-disk }, func(error) {})
	var kept tally
	must(t, store.Save(home, "a/b.json", tally{1, 1}), store.Save(home, "a/b.json", tally{1, 2}))
	must(t, store.Load(home, "a/b.json", 1, &kept))
	if kept.Count != 2 || store.Exists(home.Direct().Path("a/b.json")) {
		t.Errorf("read %+v", kept)
	}
	close(disk)
	must(t, home.Close()...)
	if !strings.Contains(read(t, home.Path("a/b.json")), `"count": 2`) {
		t.Error("the last write did not arrive")
	}
}

func TestAFailedWriteIsToldOnceAndTriedUntilItSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var told []error
		home := store.At(t.TempDir()).InBackground(func(err error) { told = append(told, err) })
		obstacle := home.Path("drafts")
		must(t, os.WriteFile(obstacle, nil, 0o600), home.Write("drafts/mine.json", []byte("work")))
		for second := range 30 {
			if second == 20 {
				must(t, os.Remove(obstacle))
			}
			home.Flush()
			time.Sleep(time.Second)
		}
		if len(told) != 1 || read(t, home.Path("drafts/mine.json")) != "work" {
			t.Errorf("told %v", told)
		}

		must(t, home.Write("drafts/mine.json/below", nil))
		if len(home.Close()) != 1 {
			t.Error("what is lost at the end was not named")
		}
	})
}

func TestASlotOffersThePreviousSaveWhenTheLatestIsDamaged(t *testing.T) {
	home := store.At(t.TempDir())
	slot := home.Slot("campaign/voyage.json")
	must(t, store.SaveSlot(slot, tally{1, 1}), store.SaveSlot(slot, tally{1, 2}), store.SaveSlot(slot, tally{1, 3}))
	must(t, os.Truncate(slot.Path(), 10))

	var kept tally
	slot = home.Slot("campaign/voyage.json")
	found, err := store.LoadSlot(slot, 1, &kept)
	if found || err == nil || !store.LoadPrevious(slot, 1, &kept) || kept.Count != 2 {
		t.Fatalf("found %v, %v, and then %+v", found, err, kept)
	}
	must(t, store.SaveSlot(slot, kept), slot.Clear())
	left := home.List("campaign", "")
	if len(left) != 1 || left[0] != "campaign/voyage.json.damaged" {
		t.Errorf("left %q", left)
	}
}

func TestASlotNeitherReplacesNorClearsAnotherWindows(t *testing.T) {
	home := store.At(t.TempDir())
	first, second, third := home.Slot("a/draft.json"), home.Slot("a/draft.json"), home.Slot("a/draft.json")
	must(t, home.Write("a/draft-board.json", nil), first.Write([]byte("1")), second.Write([]byte("2")))
	must(t, first.Write([]byte("11")), second.Write([]byte("22")), third.Clear())
	other, _ := first.Other()
	if read(t, first.Path()) != "11" || read(t, other.Path()) != "22" {
		t.Errorf("the folder holds %q", home.List("a", ""))
	}
	must(t, second.Clear())
	other, _ = first.Other()
	if other != nil {
		t.Errorf("%s is still offered", other.Path())
	}
}

func TestGoodSettingsHoldBesideBadOnes(t *testing.T) {
	const content = "{\"volume\": 5,\n\"colour\": 1, \"music\": 500, \"fullscreen\": \"yes\", \"mute\": true, \"Mute\": true}"
	home := storeWithSettings(t, content)
	got, err := home.LoadSettings()
	if got != (store.Settings{Version: 1, Volume: 5, Music: 50, Mute: true}) || err == nil {
		t.Fatalf("got %+v, %v", got, err)
	}
	for _, named := range []string{`2:1: There is no key "colour"`, `0 to 100. "music"`, `quotes. "fullscreen"`} {
		if !strings.Contains(err.Error(), named) {
			t.Errorf("%q is not in: %v", named, err)
		}
	}
	// Two windows each change one setting; the key that stands twice is one.
	loud, unmuted := got, got
	loud.Volume, unmuted.Mute = 9, false
	must(t, home.SaveSettings(got, loud), home.SaveSettings(got, unmuted))
	saved := read(t, home.Path("settings.json"))
	if saved != strings.NewReplacer("5,", "9,", "true", "false").Replace(content)+"\n" {
		t.Errorf("the file became %s", saved)
	}
}

func TestAFileIsReadUpToItsLimitAndRefusedPastIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hull.json")
	must(t, os.WriteFile(path, make([]byte, 1<<20), 0o600))
	_, err := store.Small.ReadFile(path)
	must(t, err, os.Truncate(path, 1<<20+1))
	_, err = store.Small.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), "larger than 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestListsIgnoreLetterCase(t *testing.T) {
	home := store.At(t.TempDir())
	must(t, home.Write("hulls/WASP.JSON", nil))
	if len(home.List("hulls", ".json")) != 1 {
		t.Error("it is not listed")
	}
}

func TestTitlesBecomeNamesThatEverySystemStores(t *testing.T) {
	for title, want := range map[string]string{
		"Aux": "aux_", "CON": "con_", "nul.": "nul_", "Com1": "com1_", "Console": "console", "../..": "hull",
		"Mo\u0308we": "möwe", "a/b\x1b": "a-b", strings.Repeat("Я", 500): strings.Repeat("я", store.LongestName),
	} {
		got := store.Stem(title, "hull")
		if got != want {
			t.Errorf("%q became %q, want %q", title, got, want)
		}
	}
	if store.NoDevice("Aux.tar.json") != "Aux_.tar.json" {
		t.Error("an extension hid a device")
	}
}
