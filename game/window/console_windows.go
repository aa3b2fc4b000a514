package window

import (
	"os"

	"golang.org/x/sys/windows"
)

// ShowConsole gives a command without a window somewhere to print, and returns it; or nil if it has a place
// already. Started from a shortcut, the program gets a console of its own, which Ebitengine closes as it loads.
func ShowConsole() *os.File {
	kind, _ := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	if kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return nil
	}
	made, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AllocConsole").Call()
	if made == 0 { // there is one
		return nil
	}
	console, _ := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	return console
}
