//go:build !linux && !js

package window

import "github.com/allhands/allhands/game/window/internal/input"

// keyLog is only to be had from an X server.
type keyLog struct{ uncovered bool }

func openKeyLog() *keyLog { return nil }

func (*keyLog) take(bool) []input.Press { return nil }
