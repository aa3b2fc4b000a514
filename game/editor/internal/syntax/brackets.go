package syntax

import (
	"slices"
	"strings"
)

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
		depth += t.opens(j)
		if depth == 0 {
			open, closing = t.All[min(i, j)].Start, t.All[max(i, j)].Start
			return open, closing, (t.text[open] == '{') == (t.text[closing] == '}')
		}
	}
	return 0, 0, false
}

// opens returns 1 if a token is an opening bracket, -1 if it is a closing one, and else 0.
func (t *Tokens) opens(token int) int {
	switch t.text[t.All[token].Start] {
	case '{', '[':
		return 1
	case '}', ']':
		return -1
	}
	return 0
}

// Unclosed returns how many more brackets open than close.
func (t *Tokens) Unclosed() (count int) {
	for i := range t.All {
		count += t.opens(i)
	}
	return count
}

// Inside reports whether an offset lies within a quoted text, and whether within a comment.
func (t *Tokens) Inside(offset int) (text, comment bool) {
	rest := t.From(offset - 1)
	if len(rest) == 0 || rest[0].Start >= offset {
		return false, false
	}
	written, ends := t.text[rest[0].Start:rest[0].End], rest[0].End == offset
	if rest[0].Kind == Comment {
		return false, !ends || !strings.HasPrefix(written, "/*") || !strings.HasSuffix(written, "*/")
	}
	return written[0] == '"' && (!ends || len(written) == 1 || !strings.HasSuffix(written, `"`)), false
}

// Fold is the lines that can be hidden below the one on which a bracket opens.
type Fold struct {
	// Opener is the bracket. Start is where the first hidden line begins, and End where the last one ends.
	Opener, Start, End int
	// Depth counts the brackets around it.
	Depth int
}

// Folds returns one for each line that leaves a bracket open, in the order of the text.
func (t *Tokens) Folds() (folds []Fold) {
	type opened struct{ at, fold int }
	var stack []opened
	lineEnd, lineHasFold := -1, -1
	for i, token := range t.All {
		if token.Start > lineEnd {
			lineEnd, lineHasFold = token.Start+strings.IndexByte(t.text[token.Start:], '\n'), -1
			if lineEnd < token.Start {
				lineEnd = len(t.text)
			}
		}
		switch t.opens(i) {
		case 1:
			stack = append(stack, opened{token.Start, -1})
			if lineHasFold < 0 {
				lineHasFold, stack[len(stack)-1].fold = len(folds), len(folds)
				folds = append(folds, Fold{Opener: token.Start, Start: lineEnd + 1, Depth: len(stack) - 1})
			}
		case -1:
			if len(stack) == 0 {
				continue
			}
			closed := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if closed.fold >= 0 && closed.fold == lineHasFold { // it closes on its own line
				folds, lineHasFold = folds[:closed.fold], -1
			} else if closed.fold >= 0 {
				folds[closed.fold].End = t.foldEnd(token.End, lineEnd)
			}
		}
	}
	return slices.DeleteFunc(folds, func(f Fold) bool { return f.End < f.Start })
}

// foldEnd hides the line of a closing bracket too, unless more than a comma or a comment follows on it.
func (t *Tokens) foldEnd(afterCloser, lineEnd int) int {
	rest := strings.TrimLeft(t.text[afterCloser:lineEnd], " \t,")
	if rest == "" || strings.HasPrefix(rest, "//") {
		return lineEnd
	}
	return strings.LastIndexByte(t.text[:afterCloser], '\n')
}
