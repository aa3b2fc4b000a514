package cards

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
)

func hasOnly(object value.Value, keys ...string) bool {
	return object.Is(value.KindObject) && !slices.ContainsFunc(object.Keys(), func(key string) bool {
		return !slices.Contains(keys, key)
	})
}

// factOf returns the fact that an object names, or nil if there is none or cards cannot say its params.
func (v *View) factOf(object value.Value) *rules.Fact {
	i := v.Schema.Fact(object.Get("fact").AsText())
	if i < 0 || !v.canSayParams(v.Schema.Facts[i].Params, object.Get("params"), false) {
		return nil
	}
	return &v.Schema.Facts[i]
}

// eventOf is like factOf, for an event.
func (v *View) eventOf(object value.Value) *rules.EventType {
	i := v.Schema.Event(object.Get("type").AsText())
	if i < 0 || !hasOnly(object, "type", "params") ||
		!v.canSayParams(v.Schema.Events[i].Params, object.Get("params"), true) {
		return nil
	}
	return &v.Schema.Events[i]
}

func (v *View) canSayParams(declared []rules.Param, params value.Value, fillable bool) bool {
	for i, key := range params.Keys() {
		given, known := params.Items()[i], slices.IndexFunc(declared, func(p rules.Param) bool { return p.Name == key })
		switch {
		case known < 0:
			return false
		case key == "dx" || key == "dy":
			if !rules.Between(-99, 99).Allows(given) {
				return false
			}
		case given.Is(value.Compound) && (!fillable || !v.isFact(given)):
			return false
		}
	}
	return params.Is(value.KindObject | value.KindUndefined)
}

func (v *View) isFact(object value.Value) bool {
	return hasOnly(object, "fact", "params") && v.factOf(object) != nil
}

// canSay reports whether a condition is a comparison that chips can express in full.
func (v *View) canSay(condition value.Value) bool {
	const longestList = 8
	compared := condition.Get("value")
	isPlain := len(compared.Items()) <= longestList && !compared.Is(value.KindObject|value.KindUndefined) &&
		!slices.ContainsFunc(compared.Items(), func(item value.Value) bool { return item.Is(value.Compound) })
	return hasOnly(condition, "fact", "params", "operator", "value") && v.factOf(condition) != nil &&
		slices.Contains(rules.Operators(), condition.Get("operator").AsText()) && (isPlain || v.isFact(compared))
}

// part is some words of a sentence, or else the place for a param.
type part struct {
	words   string
	param   *rules.Param
	isPlace bool
}

// template cuts the sentence of a fact or an event at its params. Those that it does not mention go at its end.
func (v *View) template(name string, sentence lang.Phrase, params []rules.Param) (parts []part) {
	text := cmp.Or(v.words.Say(sentence), name)
	hasPlace := len(params) >= 2 && params[0].Name == "dx" && params[1].Name == "dy"
	for i, p := range params {
		if !strings.Contains(text, "["+p.Name+"]") && (!hasPlace || i != 1) {
			text += "[" + p.Name + "]"
		}
	}
	for piece := range strings.SplitSeq(text, "]") {
		words, name, _ := strings.Cut(piece, "[")
		if strings.TrimSpace(words) != "" {
			parts = append(parts, part{words: strings.TrimSpace(words)})
		}
		i := slices.IndexFunc(params, func(p rules.Param) bool { return p.Name == name })
		if i >= 0 {
			parts = append(parts, part{param: &params[i], isPlace: hasPlace && i == 0})
		}
	}
	return parts
}

// label is a sentence with gaps for its params, for a menu.
func (v *View) label(name string, sentence lang.Phrase, params []rules.Param) string {
	var words []string
	for _, part := range v.template(name, sentence, params) {
		words = append(words, cmp.Or(part.words, "…"))
	}
	return strings.Join(words, " ")
}

// operatorWords returns what stands before a comparison's value, and what after it: German ends on the verb.
func (v *View) operatorWords(operator string) (before, after string) {
	before, after, _ = strings.Cut(v.words.T("editor.says."+operator), " … ")
	return before, after
}

// claimOf returns the sentence or the denial of a comparison's fact, if that says it all. Otherwise its key is empty.
func (v *View) claimOf(comparison value.Value) lang.Phrase {
	fact, compared := v.factOf(comparison), comparison.Get("value")
	switch {
	case fact == nil || fact.Denial.Key == "" || comparison.Get("operator").AsText() != "equal" ||
		!compared.Is(value.KindBool):
		return lang.Phrase{}
	case compared.Truthy():
		return fact.Sentence
	}
	return fact.Denial
}

// Say puts a value of some type into the player's words.
func Say(words *lang.Translator, t rules.Type, v value.Value) string {
	switch {
	case v.Is(value.KindText) && t.Words != "" && slices.Contains(t.Choices, v.AsText()):
		return words.T(t.Words + v.AsText())
	case v.Is(value.KindText) && slices.Contains(t.Choices, v.AsText()):
		return v.AsText()
	case v.Is(value.KindBool | value.KindNull | value.KindUndefined):
		return words.T("editor.says." + v.AsText())
	case v.Is(value.KindList) && len(v.Items()) == 0:
		return words.T("editor.says.nothing")
	case v.Is(value.KindList):
		items := make([]string, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = Say(words, t, item)
		}
		return strings.Join(items, ", ")
	}
	return v.Brief()
}

func offsetIn(params value.Value) image.Point {
	dx, dy := params.Get("dx"), params.Get("dy")
	x, _ := dx.Float()
	y, _ := dy.Float()
	return image.Pt(int(x), int(y))
}

// SayPlace puts an offset on a map into words, such as "1 east, 2 north".
func SayPlace(words *lang.Translator, offset image.Point) string {
	var parts []string
	for _, way := range []struct {
		far int
		key string
	}{{offset.X, "east"}, {-offset.X, "west"}, {-offset.Y, "north"}, {offset.Y, "south"}} {
		if way.far > 0 {
			parts = append(parts, words.T("editor.place."+way.key, "n", lang.N(way.far)))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), words.T("editor.place.here"))
}
