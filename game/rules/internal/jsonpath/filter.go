package jsonpath

import (
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

const nothing = value.KindNull | value.KindUndefined

// evaluate gives the value of a filter's expression, with child standing for @.
func (s *search) evaluate(e *expression, child value.Value) value.Value {
	if s.err == nil {
		s.err = e.err
	}
	if s.work--; s.stopped() || e.operator == "" {
		return e.constant
	}
	if e.operator == "@" {
		return child
	}
	left := s.evaluate(e.left, child)
	s.work -= conversionWork(e.operator, left)
	switch e.operator {
	case "!":
		return value.Bool(!left.Truthy())
	case "+":
		return value.Number(left.AsNumber())
	case "-":
		return value.Number(-left.AsNumber())
	case "&&", "||":
		if left.Truthy() == (e.operator == "||") {
			return left
		}
		return s.evaluate(e.right, child)
	}
	right := s.evaluate(e.right, child)
	s.work -= right.Size()
	if e.operator != "." {
		return value.Bool(compare(e.operator, left, right))
	}
	if left.Is(nothing) && s.err == nil {
		s.err = lang.P("rules.path.member", "member", right.AsText(), "value", left.String())
	}
	return s.member(left, right.AsText())
}

// conversionWork is what an operator may spend on turning its left side into text or a number.
func conversionWork(operator string, left value.Value) int {
	switch operator {
	case ".", "!", "&&", "||":
		return 0
	}
	return left.Size()
}

func compare(operator string, a, b value.Value) bool {
	switch operator {
	case "===", "!==":
		return a.Same(&b) == (operator == "===")
	case "==", "!=":
		return looselyEqual(a, b) == (operator == "==")
	}
	order, ok := value.Compare(a, b)
	if !ok || order == 0 {
		return ok && strings.HasSuffix(operator, "=")
	}
	return (order < 0) == (operator[0] == '<')
}

func looselyEqual(a, b value.Value) bool {
	const compound = value.KindList | value.KindObject
	switch {
	case a.Is(nothing) || b.Is(nothing):
		return a.Is(nothing) && b.Is(nothing)
	case a.Is(compound) && b.Is(compound):
		return a.Same(&b)
	}
	order, ok := value.Compare(a, b)
	return ok && order == 0
}
