package lang

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/allhands/allhands/assets"
)

// Code names a language.
type Code string

// The languages that the game speaks.
const (
	English Code = "en"
	German  Code = "de"
)

// cacheLimit bounds the texts that a Translator remembers. Screens ask for the same
// few hundred every frame, and running a template each time would cost too much.
const cacheLimit = 4096

// Translator puts phrases into one language. It is safe for concurrent use.
type Translator struct {
	code      Code
	localizer *i18n.Localizer

	mu       sync.Mutex
	cache    map[string]string
	cacheKey []byte
	missing  map[string]bool
}

var (
	english = sync.OnceValue(func() *Translator { return load(English) })
	german  = sync.OnceValue(func() *Translator { return load(German) })
)

// For returns the translator for code, or the English one if the code is unknown.
func For(code Code) *Translator {
	if code == German {
		return german()
	}
	return english()
}

// load panics on a broken text file: they are built in, and the tests read them all.
func load(code Code) *Translator {
	bundle := i18n.NewBundle(language.MustParse(string(code)))
	names, _ := fs.Glob(assets.Files, "text/*."+string(code)+".json")
	for _, name := range names {
		if _, err := bundle.LoadMessageFileFS(assets.Files, name); err != nil {
			panic(fmt.Sprintf("lang: %s: %v", name, err))
		}
	}
	return &Translator{
		code:      code,
		localizer: i18n.NewLocalizer(bundle, string(code)),
		cache:     map[string]string{},
		missing:   map[string]bool{},
	}
}

// Code returns the translator's language.
func (t *Translator) Code() Code { return t.code }

// T returns the text for key. The args alternate placeholder names and values.
// An unknown key is returned as it is, and noted in [Translator.Missing].
func (t *Translator) T(key string, args ...string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cacheKey = append(t.cacheKey[:0], key...)
	for _, arg := range args {
		t.cacheKey = append(append(t.cacheKey, 0), arg...)
	}
	if text, ok := t.cache[string(t.cacheKey)]; ok {
		return text
	}
	if len(t.cache) >= cacheLimit {
		clear(t.cache)
	}
	text := t.localize(key, args)
	t.cache[string(t.cacheKey)] = text
	return text
}

func (t *Translator) localize(key string, args []string) string {
	values := make(map[string]string, len(args)/2)
	config := i18n.LocalizeConfig{MessageID: key, TemplateData: values}
	for i := 0; i+1 < len(args); i += 2 {
		values[args[i]] = args[i+1]
		if args[i] == "count" {
			config.PluralCount = args[i+1]
		}
	}
	// A text without plural forms comes back whole, together with an error.
	text, _ := t.localizer.Localize(&config)
	if (text == "" || strings.Contains(text, "<no value>")) && len(t.missing) < cacheLimit {
		t.missing[key] = true
	}
	return cmp.Or(text, key)
}

// Has reports whether there is a text for key.
func (t *Translator) Has(key string) bool {
	text, _ := t.localizer.Localize(&i18n.LocalizeConfig{MessageID: key}) // without a text it is empty
	return text != ""
}

// BuiltIn returns the title of a built-in file, such as the doctrine "sniper". Any other name stays as it is.
func (t *Translator) BuiltIn(name string) string {
	if t.Has("built-in." + name) {
		return t.T("built-in." + name)
	}
	return name
}

// Say returns the text of p. The zero Phrase says nothing.
func (t *Translator) Say(p Phrase) string {
	return t.say(p, func(value string) string { return value }, 0)
}

// A phrase may come from a file, and texts that repeat a part would double with each level of it.
const (
	deepestPart = 32
	longestPart = 1 << 16
)

func (t *Translator) say(p Phrase, clean func(string) string, depth int) string {
	switch {
	case p.Key == "" || depth > deepestPart:
		return ""
	case p.Key == plainKey && len(p.Args) == 2:
		return clean(p.Args[1])
	}
	args := make([]string, 0, 16) // on the stack, for most
	for _, arg := range p.Args {
		args = append(args, clean(arg))
	}
	for _, part := range p.Parts {
		text := t.say(part.Phrase, clean, depth+1)
		if len(text) > longestPart {
			text = strings.ToValidUTF8(text[:longestPart], "") + "…"
		}
		args = append(args, part.Name, text)
	}
	return t.T(clean(p.Key), args...)
}

// Explain returns the message of err, translated if it is a [Speaker].
func (t *Translator) Explain(err error) string { return t.Say(Of(err)) }

// Missing lists the keys asked for so far that have no text, or lacked an argument.
func (t *Translator) Missing() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Sorted(maps.Keys(t.missing))
}
