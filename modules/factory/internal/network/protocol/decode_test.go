package protocol

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/allhands/allhands/game/lang"
)

// sample reads the lines of one side of a conversation in version 1, kept for good.
func sample(t testing.TB, side string) [][]byte {
	data, err := os.ReadFile("testdata/v1-" + side + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Split(bytes.TrimSpace(data), []byte("\n"))
}

func TestVersion1IsReadAndWrittenAsEver(t *testing.T) {
	for _, line := range sample(t, "client") {
		if request, err := DecodeRequest(line); err != nil || !bytes.Equal(request.Encode(), bytes.TrimSpace(line)) {
			t.Errorf("%s\nbecame %s, %v", line, request.Encode(), err)
		}
	}
	for _, line := range sample(t, "server") {
		if message, err := DecodeMessage(line); err != nil || !bytes.Equal(message.Encode(), bytes.TrimSpace(line)) {
			t.Errorf("%s\nbecame %s, %v", line, message.Encode(), err)
		}
	}
}

func TestBadRequestsGetACode(t *testing.T) {
	for request, want := range map[string]string{
		``: "malformed", `[]`: "malformed", `{"type":"answer"}`: "malformed", `{"type":"draft"}`: "malformed",
		`{"type":"answer","answer":{"cards":[300]}}`: "malformed", `{"type":"chat"} {}`: "malformed",
		`null`: "unknown-type", `{"type":"dance"}`: "unknown-type",
		`{"type":"hello"}`: "version", `{"type":"hello","version":2,"name":{"new":"shape"}}`: "version",
		strings.Repeat(" ", MaxRequestBytes+1): "too-large",
	} {
		if _, err := DecodeRequest([]byte(request)); err == nil || Refuse(err).Code != want {
			t.Errorf("%.60s: got %v, want %s", request, err, want)
		}
	}
}

func TestANewerServerIsNamedAsSuch(t *testing.T) {
	for _, welcome := range []string{`{"type":"welcome","version":7}`, `{"type":"welcome","version":7,"course":[]}`} {
		if _, err := DecodeMessage([]byte(welcome)); err == nil || err.Error() != Mismatch(1, 7).Error() {
			t.Errorf("%s: got %v", welcome, err)
		}
	}
}

func TestARefusalIsTranslatedOnlyIfItsWordsAreOurs(t *testing.T) {
	ours := Refuse(lang.P("net.refused.password"))
	forged := &Refusal{Reason: "Go\x1b[2J away", Words: lang.P("net.refused.full", "max", "\x1b[2J")}
	for sent, want := range map[*Refusal]string{ours: "Das Passwort fehlt", forged: "Go [2J away"} {
		message, err := DecodeMessage(sent.Encode())
		if err != nil || !strings.HasPrefix(lang.For(lang.German).Explain(message.Refusal), want) {
			t.Errorf("got %+v, %v; want %q", message.Refusal, err, want)
		}
	}
}

func TestPlainText(t *testing.T) {
	for text, want := range map[string]string{
		"  a\r\n\tb ": "a b", "\x1b[31mred": "[31mred", "left\u202eright": "left right", "{{.x}} <b>": "{{.x}} <b>",
		"äöüäöüäöüäöü": "äöüäöüäöüä",
	} {
		if got := PlainText(text, 10); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzDecodeRequest(f *testing.F) {
	for _, line := range sample(f, "client") {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := DecodeRequest(data)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("a control code reaches the log: %q", err)
			}
			return
		}
		written := request.Encode()
		again, err := DecodeRequest(written)
		if len(written) <= MaxRequestBytes && (err != nil || !reflect.DeepEqual(again.Encode(), written)) {
			t.Fatalf("%s does not read back: %v", written, err)
		}
	})
}
