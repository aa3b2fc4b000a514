package packed_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"
	"unicode/utf16"

	"github.com/allhands/allhands/game/store/internal/packed"
)

func FuzzBytesSurviveABrowsersString(f *testing.F) {
	random := rand.NewChaCha8([32]byte{})
	for length := range 32 {
		data := make([]byte, length)
		_, _ = random.Read(data)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var w packed.Writer
		_, _ = w.Write(data)
		units := utf16.Encode([]rune(w.Finish()))
		got, err := io.ReadAll(packed.NewReader(string(utf16.Decode(units))))
		if err != nil || !bytes.HasPrefix(got, data) || len(got) > len(data)+1 || len(units) != (8*len(data)+14)/15 {
			t.Fatalf("%x came back from %d units as %x, %v", data, len(units), got, err)
		}
	})
}
