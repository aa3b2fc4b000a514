package jsonpath

import (
	"math"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// evaluate gives the value of an expression, with at standing for @. In a filter, owner is what holds it.
func (s *search) evaluate(e *expression, at, owner *spot) value.Value {
	if s.err == nil {
		s.err = e.err
	}
	s.work--
	if s.stopped() {
		return value.Value{}
	}
	switch e.operator {
	case "":
		return e.constant
	case "@":
		return at.value
	case "@property":
		return at.name
	case "@parent":
		return owner.parent
	case "@parentProperty":
		return owner.name
	case "@root":
		return s.root
	case "&&", "||":
		left := s.evaluate(e.operands[0], at, owner)
		if left.Truthy() == (e.operator == "||") {
			return left
		}
		return s.evaluate(e.operands[1], at, owner)
	case "?":
		if s.evaluate(e.operands[0], at, owner).Truthy() {
			return s.evaluate(e.operands[1], at, owner)
		}
		return s.evaluate(e.operands[2], at, owner)
	}
	operands := make([]value.Value, 0, 3)
	for i, operand := range e.operands {
		operands = append(operands, s.evaluate(operand, at, owner))
		// Most operators may turn an operand into text or a number.
		if i > 0 || e.operator != "." && e.operator != "!" && e.operator != "typeof" {
			s.work -= operands[i].Size()
		}
	}
	return s.combine(e, operands)
}

func (s *search) combine(e *expression, operands []value.Value) value.Value {
	switch {
	case s.stopped():
		return value.Value{}
	case e.operator == "[":
		return value.List(slices.Clone(operands)...)
	case e.operator == "(":
		return s.call(e, operands)
	case len(operands) == 1:
		return unary(e.operator, operands[0])
	case e.operator != ".":
		return binary(e.operator, operands[0], operands[1])
	case operands[0].Is(value.Nothing):
		s.err = lang.P("rules.path.member", "member", operands[1].AsText(), "value", operands[0].String())
	}
	return s.member(operands[0], operands[1].AsText())
}

var typeNames = map[value.Kind]string{
	value.KindUndefined: "undefined", value.KindBool: "boolean", value.KindNumber: "number", value.KindText: "string",
	value.KindNull: "object", value.KindList: "object", value.KindObject: "object",
}

func unary(operator string, v value.Value) value.Value {
	switch operator {
	case "!":
		return value.Bool(!v.Truthy())
	case "typeof":
		return value.Text(typeNames[v.Kind()])
	case "-":
		return value.Number(-v.AsNumber())
	}
	return value.Number(v.AsNumber())
}

func binary(operator string, a, b value.Value) value.Value {
	switch operator {
	case "+":
		if a.Is(value.Textual) || b.Is(value.Textual) {
			return value.Text(a.AsText() + b.AsText())
		}
		return value.Number(a.AsNumber() + b.AsNumber())
	case "-":
		return value.Number(a.AsNumber() - b.AsNumber())
	case "*":
		return value.Number(a.AsNumber() * b.AsNumber())
	case "/":
		return value.Number(a.AsNumber() / b.AsNumber())
	case "%":
		return value.Number(math.Mod(a.AsNumber(), b.AsNumber()))
	}
	return value.Bool(compare(operator, a, b))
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
	switch {
	case a.Is(value.Nothing) || b.Is(value.Nothing):
		return a.Is(value.Nothing) && b.Is(value.Nothing)
	case a.Is(value.Compound) && b.Is(value.Compound):
		return a.Same(&b)
	}
	order, ok := value.Compare(a, b)
	return ok && order == 0
}
