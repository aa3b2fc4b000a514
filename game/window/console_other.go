//go:build !windows

package window

import "os"

// ShowConsole is needed on Windows only.
func ShowConsole() *os.File { return nil }
