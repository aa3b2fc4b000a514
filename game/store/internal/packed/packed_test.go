package packed_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"
	"unicode/utf16"

	"github.com/allhands/allhands/game/store/internal/packed"
)

func TestBytesOfAnyLengthSurviveABrowsersString(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for length := range 200 {
		data := make([]byte, length)
		_, _ = random.Read(data)
		var w packed.Writer
		_, _ = w.Write(data)
		units := utf16.Encode([]rune(w.Finish()))
		got, err := io.ReadAll(packed.NewReader(string(utf16.Decode(units))))
		if err != nil || !bytes.HasPrefix(got, data) || len(got) > length+1 || len(units) != (8*length+14)/15 {
			t.Fatalf("%x came back from %d units as %x, %v", data, len(units), got, err)
		}
	}
}
