package trust

import (
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

const (
	knownName    = "factory/known-hosts.json"
	knownVersion = 1
)

// known holds the fingerprint that was last met at each address.
type known struct {
	Version int               `json:"version"`
	Hosts   map[string]string `json:"hosts"`
}

// Recall returns the fingerprint that was met at an address before, or "".
func Recall(home store.Store, address protocol.Address) (string, error) {
	var k known
	err := store.Load(home, knownName, knownVersion, &k)
	return k.Hosts[address.String()], err
}

// Remember notes whom this computer has met at an address. It leaves out its own
// addresses, where nobody can come between and servers come and go.
func Remember(home store.Store, address protocol.Address, fingerprint string) error {
	if address.Local() || fingerprint == "" {
		return nil
	}
	return store.Update(home, knownName, knownVersion, func(k *known) {
		if k.Hosts == nil {
			k.Hosts = map[string]string{}
		}
		k.Version, k.Hosts[address.String()] = knownVersion, fingerprint
	})
}
