package store

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// LongestName counts letters of up to four bytes, and so keeps a name within the 255 bytes that file systems take.
const LongestName = 60

// device matches the names that Windows gives to devices, whatever extension follows.
var device = regexp.MustCompile(`(?i)^(aux|con|nul|prn|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// Stem makes a title into the name of a file, without its extension, that every file
// system takes. A title with no letter or digit gives fallback.
func Stem(title, fallback string) string {
	parts := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	return cmp.Or(SafeName(strings.Join(strings.FieldsFunc(strings.ToLower(title), parts), "-")), fallback)
}

// SafeName changes a name as little as it takes for every file system to store a file under it,
// with an extension added. The result may be empty.
func SafeName(name string) string {
	letters := []rune(norm.NFC.String(name))
	letters = letters[:min(len(letters), LongestName)]
	for i, letter := range letters {
		if !unicode.IsGraphic(letter) || strings.ContainsRune(`<>:"/\|?*`, letter) {
			letters[i] = '-'
		}
	}
	return NoDevice(strings.Trim(string(letters), ". "))
}

// NoDevice puts an underscore into a file's name that Windows would take for a device, such as "aux.json".
func NoDevice(name string) string { return device.ReplaceAllString(name, "${1}_${3}") }
