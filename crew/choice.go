package crew

import "encoding/json"

// Choice is a value that may be left open. The zero Choice is open.
type Choice[T comparable] struct {
	Value T
	Given bool
}

// Choose returns the Choice that is made for value.
func Choose[T comparable](value T) Choice[T] { return Choice[T]{value, true} }

// Or returns the chosen value, or else the given default.
func (c Choice[T]) Or(fallback T) T {
	if c.Given {
		return c.Value
	}
	return fallback
}

// MarshalJSON writes the value, or null for an open choice.
func (c Choice[T]) MarshalJSON() ([]byte, error) {
	if !c.Given {
		return []byte("null"), nil
	}
	return json.Marshal(c.Value)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *Choice[T]) UnmarshalJSON(data []byte) error {
	*c = Choice[T]{Given: string(data) != "null"}
	return json.Unmarshal(data, &c.Value)
}
