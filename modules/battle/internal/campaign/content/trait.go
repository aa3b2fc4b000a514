package content

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
)

type traitFile struct {
	Version int      `json:"version"`
	Traits  []*Trait `json:"traits"`
}

// Trait is a way of deciding, and what must befall a bot to give it that.
type Trait struct {
	crew.Trait
	// After is what must happen so many Times in one battle.
	After Deed `json:"after"`
	Times int  `json:"times"`
	// Roles are those whose choices it can change; none means all.
	Roles []ship.Role `json:"roles"`
	// Opposite is a trait that no bot has together with this one.
	Opposite string `json:"opposite"`
}

// Deed is something that a bot does or suffers in a battle.
type Deed int

// The deeds. From Crashed on, they befall the whole crew.
const (
	Worked Deed = iota
	Failed
	Walked
	Hit
	Launched
	Misfired
	Scanned
	Steered
	Repaired
	Doused
	Revived
	Fought
	Broke
	WasRevived
	Scorched
	Crashed
	Shelled
	// Battered counts points of hull damage.
	Battered
	Bereaved
	// Deeds counts the values above.
	Deeds
)

var deedNames = enum.From(Worked, "worked", "failed", "walked", "hit", "launched", "misfired", "scanned", "steered",
	"repaired", "doused", "revived", "fought", "broke", "was-revived", "scorched", "crashed", "shelled", "battered",
	"bereaved")

// String returns the deed's name in files and text keys.
func (d Deed) String() string { return deedNames.Of(d) }

// MarshalText writes the name.
func (d Deed) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the name.
func (d *Deed) UnmarshalText(text []byte) error { return deedNames.Parse(text, d) }

func (t *Trait) check(c checker, all *Content) {
	c.at("name").need(all.Trait(t.Name) == t, "twice", "name", t.Name)
	c.need(len(t.Worth) > 0 || t.Roaming != 0 || t.Heat != 0 || t.Caution != 0, "idle-trait")
	c.between("times", t.Times, 1, 1000)
	c.known("opposite", t.Opposite, all.Trait(t.Opposite) != nil)
	key := "trait." + t.Name
	c.told(key, key+".reason", key+".remark", key+".chatter", key+".fate")
}
