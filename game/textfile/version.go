package textfile

import "github.com/allhands/allhands/game/lang"

// CheckVersion refuses a JSON file whose "version" is above newest. Call it before
// [Unmarshal], which would blame a newer file's keys. A missing version counts as 1.
func (t *Text) CheckVersion(newest int) error {
	var head struct {
		Version int `json:"version"`
	}
	if err := Peek(t, &head); err != nil {
		return err
	}
	if head.Version > newest {
		return t.AtPath("/version", Newer(head.Version, newest))
	}
	return nil
}

// Newer says that a file has a version which only a later release can read.
func Newer(version, newest int) lang.Phrase {
	return lang.P("file.newer", "version", lang.N(version), "newest", lang.N(newest))
}
