//go:build !js

package cli_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
)

func FuzzTheTerminalObeysNothingHoweverTextIsCut(f *testing.F) {
	f.Add("größe \x1b[2J\u009b\u202e\r\n", uint8(3))
	f.Add("\xc2\xc2\x9b\xff", uint8(2))
	f.Fuzz(func(t *testing.T, text string, at uint8) {
		var whole, pieces strings.Builder
		_, _ = cli.NewTerminal(&whole).Write([]byte(text))
		door, cut := cli.NewTerminal(&pieces), min(int(at), len(text))
		_, _ = door.Write([]byte(text[:cut]))
		_, _ = door.Write([]byte(text[cut:]))
		obeyed := func(r rune) bool { return lang.Acts(r) && r != '\n' && r != '\t' }
		if pieces.String() != whole.String() || strings.ContainsFunc(whole.String(), obeyed) {
			t.Errorf("%q comes out as %q, and in pieces as %q", text, &whole, &pieces)
		}
	})
}

func FuzzADecimalNumberIsReadAsSuch(f *testing.F) {
	for _, seed := range []string{"010", "-089", "+0", "0_1", "0x1f", "--", "9223372036854775808"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		var flags struct{ N int64 }
		_, err := kong.Must(&flags, cli.DecimalNumbers()...).Parse([]string{"--n=" + written})
		want, notDecimal := strconv.ParseInt(written, 10, 64)
		if notDecimal == nil && (err != nil || flags.N != want) {
			t.Errorf("%q is read as %d (%v)", written, flags.N, err)
		}
	})
}
