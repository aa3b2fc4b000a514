package protocol

import (
	"encoding/json"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
)

// RequestType says what a client wants.
type RequestType string

// The types of request, each with the fields of [Request] that it needs.
const (
	Greet  RequestType = "hello"  // Hello
	Answer RequestType = "answer" // Answer
	Draft  RequestType = "draft"  // Step, Registers, Down, Advised
	Say    RequestType = "chat"   // Text

	TakeBack RequestType = "take_back" // Step
	Ready    RequestType = "ready"     // Ready
	Rename   RequestType = "rename"    // Player
	Leave    RequestType = "leave"     //

	// Only the host may ask for these.
	AddBot   RequestType = "add_bot"   // Level
	Remove   RequestType = "remove"    // Seat
	Start    RequestType = "start"     //
	HandOver RequestType = "hand_over" // Seat, Level
	End      RequestType = "end"       //
)

// Request is a message from a client.
type Request struct {
	Type RequestType `json:"type"`
	*Hello
	Answer *factory.Answer `json:"answer,omitempty"`
	Step   int             `json:"step,omitempty"`
	// Registers is a program in the making, with 0 for an empty register.
	Registers *factory.Program `json:"registers,omitempty"`
	Down      bool             `json:"down,omitempty"`
	Advised   bool             `json:"advised,omitempty"`
	Ready     bool             `json:"ready,omitempty"`
	Player    *factory.Player  `json:"player,omitempty"`
	Text      string           `json:"text,omitempty"`
	Seat      int              `json:"seat,omitempty"`
	Level     string           `json:"level,omitempty"`
}

// Hello is a client's first request.
type Hello struct {
	Version int `json:"version"`
	// Watch asks for no seat.
	Watch  bool   `json:"watch,omitempty"`
	Name   string `json:"name"`
	Colour int    `json:"colour"`
	// Bot is the level of an AutoBot, shown beside its name.
	Bot      string `json:"bot,omitempty"`
	Password string `json:"password,omitempty"`
	HostKey  string `json:"host_key,omitempty"`
	// Stays marks a client that says when it is ready, and stays for the host's later races.
	Stays bool `json:"stays,omitempty"`
	// Token is the secret that owns a seat. A client that makes its own can say
	// hello again even if the welcome never reached it.
	Token string `json:"token,omitempty"`
	// Instance is the same on all connections of one running client. It keeps a
	// hello that was held up on the way from locking out its own sender.
	Instance string `json:"instance,omitempty"`
	// Race is the race that the client comes back to, and Played how many of its
	// rounds the client has.
	Race   string `json:"race,omitempty"`
	Played int    `json:"played,omitempty"`
}

// Encode writes the request.
func (r Request) Encode() []byte { return encode(r) }

// DecodeRequest reads a request, and makes sure that it has the fields of its
// type. The error is a [lang.Phrase].
func DecodeRequest(data []byte) (Request, error) {
	if len(data) > MaxRequestBytes {
		return Request{}, lang.P("net.refused.too-large", "max", lang.N(MaxRequestBytes))
	}
	if version, greets := versionOf(data, string(Greet)); greets && version != Version {
		return Request{}, Mismatch(version, Version)
	}
	var r Request
	if err := json.Unmarshal(data, &r); err != nil {
		return Request{}, malformed(err.Error())
	}
	switch r.Type {
	case Greet, Say, TakeBack, Ready, Leave, AddBot, Remove, Start, HandOver, End:
	case Rename:
		if r.Player == nil {
			return Request{}, malformed(`"player" is missing`)
		}
	case Answer:
		if r.Answer == nil {
			return Request{}, malformed(`"answer" is missing`)
		}
	case Draft:
		if r.Registers == nil {
			return Request{}, malformed(`"registers" is missing`)
		}
	default:
		return Request{}, lang.P("net.refused.unknown-type", "type", PlainText(string(r.Type), maxCodeLength))
	}
	if r.Type == Greet && r.Hello == nil {
		return Request{}, malformed(`"version" is missing`)
	}
	return r, nil
}

// Mismatch says that a client and a server speak different versions.
func Mismatch(client, server int) lang.Phrase {
	return lang.P("net.refused.version", "client", lang.N(client), "server", lang.N(server))
}

// versionOf reads only the two keys that every version's greeting will have, so
// that a mismatch is named as such whatever else has changed.
func versionOf(data []byte, greeting string) (version int, greets bool) {
	var head struct {
		Type    string `json:"type"`
		Version int    `json:"version"`
	}
	err := json.Unmarshal(data, &head)
	return head.Version, err == nil && head.Type == greeting
}

func malformed(detail string) lang.Phrase {
	return lang.P("net.refused.malformed", "detail", PlainText(detail, maxReasonLength))
}

func encode[T Request | Message](value T) []byte {
	data, _ := json.Marshal(value) // cannot fail: both hold only text and numbers
	return data
}
