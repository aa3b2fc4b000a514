// Package oserror recognises the system's errors on every platform. On Windows, Go's own
// syscall.ENOSPC and its like are made-up numbers that no call ever returns.
package oserror

import (
	"errors"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// Kind is one trouble, by its codes on Windows and elsewhere.
type Kind struct{ windows, others []syscall.Errno }

// The troubles that the game has plain words or a remedy for.
var (
	// DiskFull is ERROR_HANDLE_DISK_FULL, ERROR_DISK_FULL or ERROR_DISK_QUOTA_EXCEEDED on Windows.
	DiskFull = Kind{[]syscall.Errno{39, 112, 1295}, []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT}}
	// ReadOnly is ERROR_WRITE_PROTECT.
	ReadOnly = Kind{[]syscall.Errno{19}, []syscall.Errno{syscall.EROFS}}
	// InUse is ERROR_SHARING_VIOLATION or ERROR_LOCK_VIOLATION.
	InUse = Kind{[]syscall.Errno{32, 33}, []syscall.Errno{syscall.EBUSY}}
	// PortTaken is WSAEADDRINUSE.
	PortTaken = Kind{[]syscall.Errno{10048}, []syscall.Errno{syscall.EADDRINUSE}}
	// Refused is WSAECONNREFUSED.
	Refused = Kind{[]syscall.Errno{10061}, []syscall.Errno{syscall.ECONNREFUSED}}
	// BrokenPipe is ERROR_BROKEN_PIPE or ERROR_NO_DATA.
	BrokenPipe = Kind{[]syscall.Errno{109, 232}, []syscall.Errno{syscall.EPIPE}}

	// held is InUse, or the ERROR_ACCESS_DENIED that moving a file over an open one gives.
	held = Kind{windows: []syscall.Errno{5, 32, 33}}
)

// Is reports whether err is of this kind.
func (k Kind) Is(err error) bool { return k.on(runtime.GOOS, err) }

func (k Kind) on(system string, err error) bool {
	code, _ := errors.AsType[syscall.Errno](err)
	if system == "windows" {
		return slices.Contains(k.windows, code)
	}
	return slices.Contains(k.others, code)
}

// Outwait tries a change to a file again for two seconds while another program holds the
// file, as a virus scanner does on Windows.
func Outwait(change func() error) error { return outwaitOn(runtime.GOOS, change) }

func outwaitOn(system string, change func() error) error {
	err := change()
	for pause := 8 * time.Millisecond; held.on(system, err) && pause < 2*time.Second; pause *= 2 {
		time.Sleep(pause)
		err = change()
	}
	return err
}
