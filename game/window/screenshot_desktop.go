//go:build !js

package window

import "github.com/allhands/allhands/game/store"

func keepScreenshot(home store.Store, name string, picture []byte) (path string, err error) {
	return store.WriteBeside(home.Path("screenshots/"+name), picture)
}
