package window

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

// displayTrouble names the likely reason why a window did not open.
func displayTrouble(err error) string {
	display := os.Getenv("DISPLAY")
	switch {
	case runtime.GOOS != "linux":
		return err.Error()
	case display == "":
		return "there is no display (DISPLAY is not set)"
	case strings.Contains(err.Error(), "libGL") || strings.Contains(err.Error(), "GLX"):
		return fmt.Sprintf("OpenGL is missing; install libgl1 (%v)", err)
	}
	return fmt.Sprintf("the display %q does not answer (%v)", display, err)
}
