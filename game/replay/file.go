package replay

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

const (
	// FormatName is the first value in every recording.
	FormatName = "allhands-recording"
	// plainVersion is the layout of commands and digests, and framedVersion adds a frame to each step.
	plainVersion, framedVersion = 1, 2
	// MostValues is the most JSON values in a line or a frame, several times what the largest game needs.
	// Without it, "{}," over and over would take hundreds of times its size in memory.
	MostValues = 40_000
)

// header is a file's first line. A line for each step follows, and then the seal.
type header struct {
	Format       string          `json:"format"`
	Version      int             `json:"version"`
	Mode         string          `json:"mode"`
	RulesVersion int             `json:"rules_version"`
	Seed         uint64          `json:"seed"`
	Finished     bool            `json:"finished"`
	Summary      lang.Phrase     `json:"summary"`
	Setup        json.RawMessage `json:"setup"`
}

// seal shows that a file is whole and unchanged.
type seal struct {
	SHA256 string `json:"sha256"`
}

// Encode returns the recording as a file.
func (r *Recording) Encode() []byte {
	var file bytes.Buffer
	lines := json.NewEncoder(&file)
	version := plainVersion
	if r.Framed {
		version = framedVersion
	}
	// Encoding cannot fail: every part is a plain value or JSON that was checked before.
	_ = lines.Encode(header{FormatName, version, r.Mode, r.RulesVersion, r.Seed, r.Finished, r.Summary, r.setup})
	for _, step := range r.steps {
		_ = lines.Encode(step)
	}
	_ = lines.Encode(seal{fmt.Sprintf("%x", sha256.Sum256(file.Bytes()))})
	return file.Bytes()
}

// Decode reads a file. If it was edited but can still be read, Decode returns the
// recording beside the error, so that a caller can find the first step that differs.
func Decode(name string, data []byte) (*Recording, error) {
	text, err := textfile.Decode(name, data)
	if err != nil {
		return nil, &textfile.Problem{File: name, What: lang.P("replay.not-recording")}
	}
	first, rest, _ := strings.Cut(strings.TrimSpace(text.Content), "\n")
	recording, err := DecodeHeader(name, first)
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	fmt.Fprintln(sum, strings.TrimSpace(first))
	for number := 2; rest != ""; number++ {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		var entry struct {
			step
			seal
		}
		unreadable := textfile.HoldsMore(line, MostValues) || json.Unmarshal([]byte(line), &entry) != nil
		switch {
		case unreadable && rest == "":
			continue
		case entry.SHA256 != "" && rest == "":
			if entry.SHA256 != fmt.Sprintf("%x", sum.Sum(nil)) {
				return recording, &textfile.Problem{File: name, What: lang.P("replay.edited")}
			}
			return recording, nil
		case unreadable || entry.Commands == nil:
			return nil, &textfile.Problem{File: name, Line: number, Column: 1, What: lang.P("replay.bad-line")}
		}
		fmt.Fprintln(sum, line)
		recording.steps = append(recording.steps, entry.step)
	}
	return nil, truncated(name, recording.Len())
}

// DecodeHeader reads only a file's first line, which is enough to list it.
// The recording that it returns has no steps.
func DecodeHeader(name, line string) (*Recording, error) {
	if textfile.HoldsMore(line, MostValues) {
		return nil, &textfile.Problem{File: name, What: lang.P("replay.not-recording")}
	}
	var head header
	err := json.NewDecoder(strings.NewReader(line)).Decode(&head)
	switch {
	case head.Format == FormatName && head.Version > framedVersion:
		return nil, &textfile.Problem{File: name, What: textfile.Newer(head.Version, framedVersion)}
	case errors.Is(err, io.ErrUnexpectedEOF) && strings.Contains(line, FormatName):
		return nil, truncated(name, 0)
	case err != nil && strings.Contains(line, FormatName):
		return nil, &textfile.Problem{File: name, Line: 1, Column: 1, What: lang.P("replay.bad-line")}
	case err != nil || head.Format != FormatName || head.Version < 1:
		return nil, &textfile.Problem{File: name, What: lang.P("replay.not-recording")}
	}
	return &Recording{
		Mode: head.Mode, RulesVersion: head.RulesVersion, Seed: head.Seed,
		Summary: head.Summary, Finished: head.Finished, Framed: head.Version == framedVersion, setup: head.Setup,
	}, nil
}

func truncated(name string, steps int) error {
	return &textfile.Problem{File: name, What: lang.P("replay.truncated", "step", lang.N(steps))}
}
