package factorytest

import (
	"testing"
	"time"
)

// Eventually waits for what other goroutines or processes bring about. It fails
// the test only after a time that no machine should need.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}
