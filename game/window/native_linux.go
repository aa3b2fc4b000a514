//go:build amd64 || arm64

package window

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a page of errors on a machine without a sound card.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_NOW|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}

// onDisplayLost has lost called when the X server goes away. It must not return: Xlib would then
// call exit, which hangs in the graphics driver.
func onDisplayLost(lost func()) {
	x11, err := purego.Dlopen("libX11.so.6", purego.RTLD_NOW|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(x11, "XSetIOErrorHandler")
	if err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(lost))
	}
}
