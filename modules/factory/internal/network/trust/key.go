// Package trust lets a guest know a host without any authority. A host has one
// [Key]. A guest learns its fingerprint from the invitation, or else on first meeting.
package trust

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base32"
	"errors"
	"strings"
	"time"

	"github.com/allhands/allhands/game/store"
)

const (
	keyName    = "factory/host-key.json"
	keyVersion = 1
)

// Key is a host's secret: the seed of an Ed25519 key.
type Key []byte

type keyFile struct {
	Version int `json:"version"`
	Key     Key `json:"key"`
}

// NewKey returns a key that nobody has met.
func NewKey() Key {
	key := make(Key, ed25519.SeedSize)
	_, _ = rand.Read(key) // never fails
	return key
}

// OwnKey is this computer's key, made at the first call. It is good even with an
// error, which says why it will not be the same next time.
func OwnKey(home store.Store) (Key, error) {
	var kept keyFile
	err := store.Load(home, keyName, keyVersion, &kept)
	if kept.Key.Whole() {
		return kept.Key, nil
	}
	key := NewKey()
	unsaved := store.Update(home.Direct(), keyName, keyVersion, func(kept *keyFile) {
		if kept.Key.Whole() { // another window was quicker
			key = kept.Key
		}
		*kept = keyFile{keyVersion, key}
	})
	return key, cmp.Or(unsaved, err)
}

// Whole reports whether the key can be used.
func (k Key) Whole() bool { return len(k) == ed25519.SeedSize }

// Fingerprint names the key in public.
func (k Key) Fingerprint() string {
	return fingerprint(ed25519.NewKeyFromSeed(k).Public().(ed25519.PublicKey))
}

// fingerprint keeps 128 bits, which is short enough for a link and too long to forge.
func fingerprint(public ed25519.PublicKey) string {
	sum := sha256.Sum256(public)
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:16]))
}

// ServerConfig shows the key in a certificate that it has signed itself.
func (k Key) ServerConfig() *tls.Config {
	private, blank := ed25519.NewKeyFromSeed(k), &x509.Certificate{NotAfter: time.Now().AddDate(100, 0, 0)}
	// It fails only on other kinds of key.
	signed, _ := x509.CreateCertificate(rand.Reader, blank, blank, private.Public(), private)
	return &tls.Config{
		MinVersion: tls.VersionTLS13, SessionTicketsDisabled: true,
		Certificates: []tls.Certificate{{Certificate: [][]byte{signed}, PrivateKey: private}},
	}
}

// ClientConfig goes on only with a host whose fingerprint passes the check.
func ClientConfig(check func(fingerprint string) error) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS13,
		// No authority vouches for a host. TLS still proves that it owns the key that is checked here.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			public, ours := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
			if !ours {
				return errors.New("the host's key is not Ed25519")
			}
			return check(fingerprint(public))
		},
	}
}
