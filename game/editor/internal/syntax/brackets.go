package syntax

import "strings"

// Brackets returns the offsets of the bracket that ends or else begins at the caret, and of its partner.
// Brackets in texts and comments do not count, and neither does a pair of unlike kinds.
func (t *Tokens) Brackets(caret int) (open, closing int, found bool) {
	i := len(t.All) - len(t.From(caret-1))
	if i < len(t.All) && t.All[i].End == caret && t.opens(i) == 0 {
		i++
	}
	if i == len(t.All) || t.All[i].Start > caret || t.opens(i) == 0 {
		return 0, 0, false
	}
	for j, depth := i, 0; j >= 0 && j < len(t.All); j += t.opens(i) {
		if depth += t.opens(j); depth == 0 {
			open, closing = t.All[min(i, j)].Start, t.All[max(i, j)].Start
			return open, closing, (t.text[open] == '{') == (t.text[closing] == '}')
		}
	}
	return 0, 0, false
}

// opens returns 1 if a token is an opening bracket, -1 if it is a closing one, and else 0.
func (t *Tokens) opens(token int) int {
	return [...]int{0, 1, 1, -1, -1}[strings.IndexByte("{[]}", t.text[t.All[token].Start])+1]
}
