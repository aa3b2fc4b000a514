package editor

import (
	"encoding/json"
	"strings"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Translate returns built-in rules with their comments and names in a language, and those that it has no words for.
// assets/glossary holds them, by their English text. Comments on lines that follow each other count as one.
func Translate(text *textfile.Text, language lang.Code) (translated *textfile.Text, missing []string) {
	data, err := assets.Files.ReadFile("glossary/" + string(language) + ".json")
	var glossary map[string]string
	if err != nil || json.Unmarshal(data, &glossary) != nil {
		return text, nil
	}
	var tokens syntax.Tokens
	var out strings.Builder
	content, copied := text.Content, 0
	tokens.Scan(content)
	for i := 0; i < len(tokens.All); i++ {
		start, end, kind := tokens.All[i].Start, tokens.All[i].End, tokens.All[i].Kind
		english := strings.Trim(content[start:end], `"`)
		write := func(words string) string { return value.Text(words).String() }
		isName := kind == syntax.Name && !strings.HasSuffix(strings.TrimRight(content[:start], ": "), `"type"`)
		if kind == syntax.Comment {
			for ; i+1 < len(tokens.All) && tokens.All[i+1].Kind == kind &&
				strings.Count(content[end:tokens.All[i+1].Start], "\n") == 1; i++ {
				end = tokens.All[i+1].End
			}
			english = strings.Join(strings.Fields(strings.ReplaceAll(content[start:end], "//", "")), " ")
			indent := content[strings.LastIndexByte(content[:start], '\n')+1 : start]
			write = func(words string) string { return "// " + strings.ReplaceAll(words, "\n", "\n"+indent+"// ") }
		}
		words, known := glossary[english]
		switch {
		case known && (isName || kind == syntax.Comment || kind == syntax.Key && definesName(content[end:])):
			out.WriteString(content[copied:start] + write(words))
			copied = end
		case isName || kind == syntax.Comment:
			missing = append(missing, english)
		}
	}
	return textfile.New(text.Name, out.String()+content[copied:]), missing
}

func definesName(afterKey string) bool { return strings.HasPrefix(afterKey, ": {") }

// IsBuiltIn reports whether the rules that run are built in: the player has changed nothing but comments and layout.
func (w *Workbench) IsBuiltIn() bool {
	if w.Set() == nil {
		return false
	}
	own := syntax.Bare(w.Set().Text().Content)
	for _, text := range w.config.BuiltIns {
		for _, language := range []lang.Code{lang.English, lang.German} {
			translated, _ := Translate(text, language)
			if syntax.Bare(translated.Content) == own {
				return true
			}
		}
	}
	return false
}
