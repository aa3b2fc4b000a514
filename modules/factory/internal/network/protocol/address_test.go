package protocol

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
)

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"localhost":                  "ws://localhost:8077/",
		"  Kims-Laptop.local \r\n":   "ws://kims-laptop.local:8077/",
		"\ufeffexample.org:9000":     "ws://example.org:9000/",
		"example.org : 9000":         "ws://example.org:9000/",
		"192.0.2.7":                  "ws://192.0.2.7:8077/",
		"192.0.2.7:81":               "ws://192.0.2.7:81/",
		"::1":                        "ws://[::1]:8077/",
		"[::1]":                      "ws://[::1]:8077/",
		"[2001:DB8::1]:9000":         "ws://[2001:db8::1]:9000/",
		"2001:db8::1:9000":           "ws://[2001:db8::1:9000]:8077/",
		"fe80::1%eth0":               "ws://[fe80::1%25eth0]:8077/",
		"ws://example.org:9000/":     "ws://example.org:9000/",
		"HTTP://example.org":         "ws://example.org:8077/",
		"wss://example.org":          "wss://example.org:443/",
		"https://[2001:db8::1]:8443": "wss://[2001:db8::1]:8443/",
	} {
		address, err := ParseAddress(typed)
		if err != nil || address.URL() != want {
			t.Errorf("%q: got %s, %v; want %s", typed, address.URL(), err, want)
		}
		if again, err := ParseAddress(address.String()); err != nil || again != address {
			t.Errorf("%q does not read back from %q: %v", typed, address, err)
		}
	}
}

func TestWhatIsNoAddressIsNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"": "empty", " ": "empty", ":8077": "empty",
		"host:": "port", "host:0": "port", "host:65536": "port", "host:http": "port", "host:-1": "port",
		"8077": "unreadable", "192.0.2": "unreadable", "192.0.2.256": "unreadable", "two words": "unreadable",
		"a..b": "unreadable",
		"[::1": "unreadable", "kim@host": "unreadable", "host/path": "unreadable", "ftp://host": "unreadable",
		"ws://": "unreadable",
	} {
		if _, err := ParseAddress(typed); err == nil || lang.Of(err).Key != "net.address."+want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestAServerMayLeaveHostOrPortOpen(t *testing.T) {
	for typed, want := range map[string]Address{
		":9000": {Port: 9000}, "127.0.0.1:0": {Host: "127.0.0.1"}, "::": {Host: "::", Port: DefaultPort},
	} {
		if got, err := ParseListenAddress(typed); err != nil || got != want {
			t.Errorf("%q: got %+v, %v", typed, got, err)
		}
	}
}

func TestALinkIsReadAsBrowsersAndMessengersPassItOn(t *testing.T) {
	const fingerprint = "abcdefghijklmnopqrstuvwxyz"
	for typed, want := range map[string]Address{
		"http://192.168.1.20:8077/#race=" + fingerprint:                     {Host: "192.168.1.20", Port: 8077},
		" HTTP://Kim.local/?from=chat#RACE=" + strings.ToUpper(fingerprint): {Host: "kim.local", Port: 80},
		"https://example.org/index.html#race=" +
			fingerprint: {Host: "example.org", Port: 443, Secure: true},
		"[2001:db8::7]:9000#race=" + fingerprint: {Host: "2001:db8::7", Port: 9000},
	} {
		want.Fingerprint = fingerprint
		got, err := ParseAddress(typed)
		if again, _ := ParseAddress(got.Link()); got != want || again != want {
			t.Errorf("%q: got %+v, %v", typed, got, err)
		}
	}
	_, err := ParseAddress("http://kim.local:8077/#race=abcdef")
	if err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("got %v", err)
	}
}

func FuzzAddress(f *testing.F) {
	f.Add("[2001:db8::7]:9000")
	f.Add("wss://example.org")
	f.Add("http://192.0.2.7:8077/#race=")
	f.Add("https://example.org/index.html?from=chat#race=copdsqhgjnkjc4rardm2bv2bmi")
	f.Fuzz(func(t *testing.T, typed string) {
		address, err := ParseAddress(typed)
		if err != nil {
			return
		}
		invited, err := ParseAddress(address.Link())
		if address.Fingerprint != "" && (err != nil || invited != address) {
			t.Fatalf("%q gives the link %q, which reads as %+v, %v", typed, address.Link(), invited, err)
		}
		address.Fingerprint = ""
		again, err := ParseAddress(address.String())
		if err != nil || again != address {
			t.Fatalf("%q is written as %q, which reads as %+v, %v", typed, address.String(), again, err)
		}
	})
}
