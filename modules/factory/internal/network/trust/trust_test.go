package trust

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

func TestVersion1OfTheKeyAndTheKnownHosts(t *testing.T) {
	home, address := store.At(t.TempDir()), protocol.Address{Host: "example.org", Port: 8077}
	err := errors.Join(
		home.Write(keyName, []byte(`{"version": 1, "key": "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="}`)),
		home.Write(knownName, []byte(`{"version": 1, "hosts": {"example.org:8077": "met"}}`)),
	)
	key, keyErr := OwnKey(home)
	met, knownErr := Recall(home, address)
	err = errors.Join(err, keyErr, knownErr)
	if err != nil || key.Fingerprint() != "copdsqhgjnkjc4rardm2bv2bmi" || met != "met" {
		t.Errorf("got %s and %q: %v", key.Fingerprint(), met, err)
	}
}

func TestHostsThatStartTogetherShareOneKey(t *testing.T) {
	home, keys := store.At(t.TempDir()), make([]string, 4)
	var hosts sync.WaitGroup
	for i := range keys {
		hosts.Go(func() {
			key, _ := OwnKey(home)
			keys[i] = key.Fingerprint()
		})
	}
	hosts.Wait()
	if slices.Min(keys) != slices.Max(keys) {
		t.Errorf("got %q", keys)
	}
}

func TestAKeyLastsAndOnlyOtherComputersAreRemembered(t *testing.T) {
	home := store.At(t.TempDir())
	first, _ := OwnKey(home)
	if second, err := OwnKey(home); err != nil || second.Fingerprint() != first.Fingerprint() {
		t.Errorf("the key has changed: %v", err)
	}
	for host, want := range map[string]string{"example.org": "met", "localhost": "", "::1": ""} {
		address := protocol.Address{Host: host, Port: 1}
		err := Remember(home, address, "met")
		if got, _ := Recall(home, address); got != want || err != nil {
			t.Errorf("%s: got %q, %v", host, got, err)
		}
	}
}
