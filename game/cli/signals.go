//go:build !js

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// EndSignals are the ways in which the program is told to end: Ctrl+C, kill, and a terminal that is closed.
func EndSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// OutliveReader turns a write to a closed pipe into an error, where it would else end the program unsaved.
func OutliveReader() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
