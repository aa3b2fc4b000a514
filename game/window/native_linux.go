//go:build amd64 || arm64

package window

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a page of errors on a machine without a sound card.
func hushDriver() { setHandler("libasound.so.2", "snd_lib_error_set_handler", func() {}) }

// onDisplayLost has lost called when the X server goes away. It must not return: Xlib would then
// call exit, which hangs in the graphics driver.
func onDisplayLost(lost func()) { setHandler("libX11.so.6", "XSetIOErrorHandler", lost) }

// setHandler hands a callback to a C library's function, if the system has that library.
func setHandler(libraryName, setterName string, handler func()) {
	library, err := purego.Dlopen(libraryName, purego.RTLD_NOW|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setter, err := purego.Dlsym(library, setterName)
	if err == nil {
		purego.SyscallN(setter, purego.NewCallback(handler))
	}
}
