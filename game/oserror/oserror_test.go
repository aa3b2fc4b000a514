package oserror

import (
	"net"
	"os"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestEachSystemsCodesAreKnown(t *testing.T) {
	bind := &net.OpError{Err: os.NewSyscallError("bind", syscall.Errno(10048))}
	write := &os.PathError{Err: syscall.Errno(112)}
	if !PortTaken.on("windows", bind) || !DiskFull.on("windows", write) || !DiskFull.on("linux", syscall.ENOSPC) {
		t.Error("a code was not known")
	}
	if DiskFull.on("linux", write) || DiskFull.on("windows", bind) || DiskFull.on("windows", nil) {
		t.Error("another code was taken for a full disk")
	}
}

func TestAFileThatAScannerHoldsIsTriedAgain(t *testing.T) {
	for heldFor, saved := range map[time.Duration]bool{time.Second: true, time.Minute: false} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := outwaitOn("windows", func() error {
				if time.Since(start) < heldFor {
					return &os.LinkError{Err: syscall.Errno(32)}
				}
				return nil
			})
			if (err == nil) != saved || time.Since(start) > 3*time.Second {
				t.Errorf("held for %v: %v after %v", heldFor, err, time.Since(start))
			}
		})
	}
}
