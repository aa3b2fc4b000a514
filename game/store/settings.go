package store

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
)

// settingsTemplate is the file that a new player gets. Saving fills in the values.
const settingsTemplate = `// All Hands settings. Edit them while the game is closed; your comments are kept.
{
  "version": 1,
  // "en" or "de". While it is empty, the menu asks.
  "language": "",
  // The loudness of all sound, and of the music within it: 0 to 100.
  "volume": 0,
  "music": 0,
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

// LoadSettings always returns usable settings. An error tells the player what was wrong
// with the file, which has then been set aside.
func (s Store) LoadSettings() (Settings, error) {
	defaults := Settings{Version: settingsVersion, Volume: 70, Music: 50}
	settings := defaults
	if err := Load(s, settingsName, settingsVersion, &settings); err != nil {
		return defaults, err
	}
	settings.Version = settingsVersion
	settings.Language = lang.Code(strings.ToLower(strings.TrimSpace(string(settings.Language))))
	if pointer, what := settings.firstMistake(); pointer != "" {
		text, err := ReadText(s.Path(settingsName))
		if err == nil {
			err = s.SetAside(settingsName, text.AtPath(pointer, what))
		}
		return defaults, err
	}
	return settings, nil
}

// firstMistake returns the JSON pointer of a value that is out of range, if there is one.
func (s Settings) firstMistake() (pointer string, what lang.Phrase) {
	switch {
	case s.Language != "" && s.Language != lang.English && s.Language != lang.German:
		return "/language", lang.P("settings.bad-language")
	case s.Volume < 0 || s.Volume > 100:
		return "/volume", lang.P("settings.bad-loudness")
	case s.Music < 0 || s.Music > 100:
		return "/music", lang.P("settings.bad-loudness")
	}
	return "", lang.Phrase{}
}

// SaveSettings writes the settings into the file, and keeps its comments and layout.
func (s Store) SaveSettings(settings Settings) error {
	values, err := json.Marshal(settings)
	if err != nil {
		return fmt.Errorf("encoding the settings: %w", err)
	}
	wanted, err := hujson.Parse(values)
	if err != nil {
		return fmt.Errorf("encoding the settings: %w", err)
	}
	file := s.settingsTree()
	members := file.Value.(*hujson.Object)
	for _, member := range wanted.Value.(*hujson.Object).Members {
		if old := file.Find("/" + member.Name.Value.(hujson.Literal).String()); old != nil {
			old.Value = member.Value.Value
			continue
		}
		member.Name.BeforeExtra, member.Value.BeforeExtra = hujson.Extra("\n  "), hujson.Extra(" ")
		members.Members = append(members.Members, member)
	}
	return s.Write(settingsName, []byte(strings.TrimRight(file.String(), "\n")+"\n"))
}

// settingsTree returns the player's file if it holds an object, and else the template.
func (s Store) settingsTree() hujson.Value {
	if text, err := ReadText(s.Path(settingsName)); err == nil {
		if tree, err := text.Tree(); err == nil && tree.Value.Kind() == '{' {
			return tree
		}
	}
	tree, _ := hujson.Parse([]byte(settingsTemplate))
	return tree
}
