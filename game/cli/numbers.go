//go:build !js

package cli

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// DecimalNumbers makes every flag that takes a whole number read it as the window does. Left to
// itself, kong takes 010 for eight.
func DecimalNumbers() (options []kong.Option) {
	for kind := reflect.Int; kind <= reflect.Uint64; kind++ {
		options = append(options, kong.KindMapper(kind, kong.MapperFunc(decodeDecimal)))
	}
	return options
}

func decodeDecimal(context *kong.DecodeContext, target reflect.Value) error {
	token, err := context.Scan.PopValue("whole number")
	if err != nil {
		return err
	}
	// Base 0 lets 0x10 and 1_000 keep their meaning; only the zeros that would mean octal go.
	written := strings.TrimSpace(token.String())
	digits := strings.TrimLeft(written, "+-")
	sign := strings.TrimPrefix(strings.TrimSuffix(written, digits), "+")
	for len(digits) > 1 && digits[0] == '0' && strings.ContainsRune("0123456789_", rune(digits[1])) {
		digits = strings.TrimPrefix(digits[1:], "_")
	}
	wanted := "a whole number"
	if target.CanInt() {
		var number int64
		number, err = strconv.ParseInt(sign+digits, 0, target.Type().Bits())
		target.SetInt(number)
	} else {
		var number uint64
		number, err = strconv.ParseUint(sign+digits, 0, target.Type().Bits())
		target.SetUint(number)
		wanted += " from 0 up"
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%q is too large", written)
	case err != nil:
		return fmt.Errorf("%q is not %s", written, wanted)
	}
	return nil
}
