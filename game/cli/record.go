package cli

import (
	"bytes"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
)

// RecordFile is the value of a --record flag. It is empty if the flag was not given.
type RecordFile string

// Check finds out before any work that the recording could not be saved, or would take the place of
// something else: any file that is no recording, or one of others that the command is going to write.
func (f RecordFile) Check(others ...string) error {
	path := string(f)
	if path == "" {
		return nil
	}
	for _, other := range others {
		if other != "" && store.SameFile(path, other) {
			return lang.P("record.same-file", "path", path)
		}
	}
	err := store.CheckWritable(path)
	if err != nil {
		return err
	}
	file, _ := store.Stat(path)
	if file.Size == 0 { // so has a pipe or a device, which must not be read
		return nil
	}
	line, err := store.Small.ReadFirstLine(path)
	if err == nil && !bytes.Contains(line[:min(len(line), 100)], []byte(`"`+replay.FormatName+`"`)) {
		return lang.P("record.other-file", "path", path)
	}
	return err
}

// Save writes the recording, after another [RecordFile.Check]: a race can take an hour.
func (f RecordFile) Save(recording *replay.Recording) error {
	err := f.Check()
	if err != nil {
		return err
	}
	return store.WriteFile(string(f), recording.Encode())
}
