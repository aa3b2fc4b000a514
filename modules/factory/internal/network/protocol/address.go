package protocol

import (
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/allhands/allhands/game/lang"
)

// DefaultPort is where a server listens unless told otherwise.
const DefaultPort = 8077

// maxHostLength is the longest name that DNS allows.
const maxHostLength = 253

// linkKey leads the fingerprint in a link's fragment, which a browser never sends.
const linkKey = "race="

var fingerprintPattern = regexp.MustCompile(`^[a-z2-7]{26}$`)

// Address is where a server is.
type Address struct {
	// Host is a name, or an IP address without brackets.
	Host string
	Port uint16
	// Secure is set for a server behind a proxy that speaks TLS.
	Secure bool
	// Fingerprint is that of the host's key, if the address came as an invitation.
	Fingerprint string
}

// ParseAddress reads an address as people type or paste it: a name or an IPv4 or
// IPv6 address, with or without a port, a scheme, or space around it; or an invitation's link.
func ParseAddress(typed string) (Address, error) {
	address, err := ParseListenAddress(typed)
	switch {
	case err != nil:
		return Address{}, err
	case address.Host == "":
		return Address{}, lang.P("net.address.empty")
	case address.Port == 0:
		return Address{}, lang.P("net.address.port", "port", "0")
	}
	return address, nil
}

// ParseListenAddress is [ParseAddress] for a server. It also takes no host, for
// every interface, and port 0, for any free port.
func ParseListenAddress(typed string) (Address, error) {
	text := strings.TrimFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	if text == "" {
		return Address{}, lang.P("net.address.empty")
	}
	unreadable := lang.P("net.address.unreadable", "address", PlainText(text, maxCourseName))
	address := Address{Port: DefaultPort}
	text, fragment, invited := strings.Cut(text, "#")
	if invited {
		address.Fingerprint = strings.TrimPrefix(strings.ToLower(fragment), linkKey)
		if !fingerprintPattern.MatchString(address.Fingerprint) {
			return Address{}, lang.P("net.address.link")
		}
		text, _, _ = strings.Cut(text, "?") // messengers add to links
		text = strings.TrimSuffix(text, "index.html")
	}
	if scheme, rest, found := strings.Cut(text, "://"); found {
		text = rest
		switch strings.ToLower(scheme) {
		case "wss", "https":
			address.Secure, address.Port = true, 443
		case "ws", "http":
			if invited {
				address.Port = 80 // a browser leaves that one out
			}
		default:
			return Address{}, unreadable
		}
	}
	host, port, hasPort := splitPort(strings.TrimSuffix(text, "/"))
	if ip, err := netip.ParseAddr(host); err == nil && !strings.ContainsFunc(ip.Zone(), foreignToNames) {
		address.Host = ip.String()
	} else if isName(host) || host == "" && hasPort {
		address.Host = strings.ToLower(host)
	} else {
		return Address{}, unreadable
	}
	if hasPort {
		number, err := strconv.ParseUint(port, 10, 16)
		if err != nil {
			return Address{}, lang.P("net.address.port", "port", PlainText(port, maxCodeLength))
		}
		address.Port = uint16(number)
	}
	return address, nil
}

func splitPort(text string) (host, port string, hasPort bool) {
	if host, port, err := net.SplitHostPort(text); err == nil {
		return strings.TrimSpace(host), strings.TrimSpace(port), true
	}
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		return text[1 : len(text)-1], "", false
	}
	return text, "", false
}

// isName reports whether host can be a computer's name. All digits and dots is a
// mistyped IPv4 address instead.
func isName(host string) bool {
	return len(host) <= maxHostLength && strings.Trim(host, "0123456789.") != "" &&
		!strings.HasPrefix(host, ".") && !strings.Contains(host, "..") && !strings.ContainsFunc(host, foreignToNames)
}

func foreignToNames(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
}

// HostPort is the address in the form that package net takes.
func (a Address) HostPort() string { return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port))) }

// String is the address without its fingerprint, as [ParseAddress] reads it back.
func (a Address) String() string {
	if a.Secure {
		return "wss://" + a.HostPort()
	}
	return a.HostPort()
}

// URL is where the WebSocket is.
func (a Address) URL() string {
	place := url.URL{Scheme: "ws", Host: a.HostPort(), Path: "/"}
	if a.Secure {
		place.Scheme = "wss"
	}
	if a.Fingerprint != "" {
		place.RawQuery = "invited=" + a.Fingerprint
	}
	return place.String()
}

// Link is the invitation: a browser opens it, and [ParseAddress] reads it back.
func (a Address) Link() string {
	place := url.URL{Scheme: "http", Host: a.HostPort(), Path: "/", Fragment: linkKey + a.Fingerprint}
	if a.Secure {
		place.Scheme = "https"
	}
	return place.String()
}

// Local reports whether the address plainly names this computer, so that no network carries its traffic.
func (a Address) Local() bool {
	ip, err := netip.ParseAddr(a.Host)
	return a.Host == "localhost" || err == nil && ip.IsLoopback()
}
