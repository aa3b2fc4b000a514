package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
)

// settingsTemplate is the file that a new player gets, and so holds the defaults.
const settingsTemplate = `// All Hands settings. Edit them while the game is closed; your comments are kept.
{
  "version": 1,
  // "en" or "de". While it is empty, the menu asks.
  "language": "",
  // The loudness of all sound, and of the music within it: 0 to 100.
  "volume": 70,
  "music": 50,
  "mute": false,
  // No shaking, drifting, sparks or camera glides.
  "reduced_motion": false,
  "fullscreen": false
}
`

// Settings are the player's choices for the whole game.
type Settings struct {
	Version int `json:"version"`
	// Language is empty until the player has chosen one.
	Language      lang.Code `json:"language"`
	Volume        int       `json:"volume"`
	Music         int       `json:"music"`
	Mute          bool      `json:"mute"`
	ReducedMotion bool      `json:"reduced_motion"`
	Fullscreen    bool      `json:"fullscreen"`
}

// LoadSettings always returns usable settings. An error names each key that was passed over.
// A file that is no JSON at all is set aside.
func (s Store) LoadSettings() (Settings, error) {
	var settings Settings
	_ = textfile.Unmarshal(textfile.New("", settingsTemplate), &settings) // the tests read it
	text, _, err := s.settingsFile()
	if text == nil {
		return settings, err
	}
	err = textfile.UnmarshalEach(text, &settings, (*Settings).tidy)
	settings.Version = settingsVersion
	return settings, err
}

// tidy evens out what can be, and says what is out of range.
func (s *Settings) tidy() error {
	s.Language = lang.Code(strings.ToLower(strings.TrimSpace(string(s.Language))))
	switch {
	case !slices.Contains([]lang.Code{"", lang.English, lang.German}, s.Language):
		return lang.P("settings.bad-language")
	case min(s.Volume, s.Music) < 0 || max(s.Volume, s.Music) > 100:
		return lang.P("settings.bad-loudness")
	}
	return nil
}

// settingsFile returns no text if the file is missing, cannot be read or has just been set aside.
func (s Store) settingsFile() (text *textfile.Text, tree hujson.Value, err error) {
	s.queue.await(settingsName)
	text, err = Small.ReadText(s.Path(settingsName))
	_, unread := errors.AsType[*FileError](err)
	switch {
	case isMissing(err), err == nil && strings.TrimSpace(text.Content) == "":
		return nil, tree, nil
	case unread:
		return nil, tree, err
	case err == nil:
		err = text.CheckVersion(settingsVersion) // which also finds that it is an object
	}
	if err == nil {
		tree, err = text.Tree()
	}
	if err != nil {
		return nil, tree, s.SetAside(settingsName, err)
	}
	return text, tree, nil
}

// SaveSettings writes the settings that differ from before into the file. All else in it stays: comments,
// layout, and what another window has changed.
func (s Store) SaveSettings(before, settings Settings) error {
	old, changed := settingsByKey(before), settingsByKey(settings)
	maps.DeleteFunc(changed, func(key string, value json.RawMessage) bool { return slices.Equal(value, old[key]) })
	return s.Persist(settingsName, func() error {
		return exclusively(s.dir, func() error {
			_, tree, err := s.Direct().settingsFile()
			if err != nil {
				return err
			}
			if tree.Value == nil || tree.Value.Kind() != '{' {
				tree, _ = hujson.Parse([]byte(settingsTemplate))
			}
			for _, key := range slices.Sorted(maps.Keys(changed)) {
				setMember(tree.Value.(*hujson.Object), key, hujson.Literal(changed[key]))
			}
			return s.Direct().Write(settingsName, []byte(strings.TrimRight(tree.String(), "\n")+"\n"))
		})
	})
}

func settingsByKey(settings Settings) (values map[string]json.RawMessage) {
	encoded, _ := json.Marshal(settings) // plain values cannot fail
	_ = json.Unmarshal(encoded, &values)
	return values
}

// setMember sets a key wherever it stands, in whatever letter case, or else adds it.
func setMember(object *hujson.Object, key string, value hujson.Literal) {
	found := false
	for i, member := range object.Members {
		if strings.EqualFold(member.Name.Value.(hujson.Literal).String(), key) {
			object.Members[i].Value.Value, found = value, true
		}
	}
	if !found {
		object.Members = append(object.Members, hujson.ObjectMember{
			Name:  hujson.Value{BeforeExtra: hujson.Extra("\n  "), Value: hujson.String(key)},
			Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: value},
		})
	}
}
