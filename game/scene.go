package game

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game/ui"
)

// Scene is a screen. Only the scene on top of the stack runs.
type Scene interface {
	// Update moves the scene's game on by the real time that has passed.
	Update(elapsed time.Duration)
	// Draw shows the scene and runs its widgets. Without input it must not change the game.
	// An Escape that it does not take leads back to the scene below.
	Draw(u *ui.UI)
}

// Helper is a Scene with help for F1.
type Helper interface {
	// Help returns the keys of the texts to show. In each, a first line that is followed
	// by more is a heading, and a line with a tab in it is a key and what it does.
	// The engine's "help.camera" and "help.clock" describe the controls that modes share.
	Help() []string
}

// Leaver is a Scene that has work to stop or to save.
type Leaver interface {
	// Leave is called once, when the scene leaves the stack or the game quits.
	Leave()
}

// Runner is a Scene that is also updated while help, settings or the pause menu lie over it.
type Runner interface {
	// KeepsRunning reports whether it should be at present.
	KeepsRunning() bool
}

// Compact is a Scene that lays itself out on a screen as small as a phone's, down to 360×640 or 640×340
// units. Any other scene is scaled down to keep 1024×640.
type Compact interface {
	FitsSmallScreens()
}

// Push puts a scene on top of the present one.
func (a *App) Push(scene Scene) {
	a.scenes = append(a.scenes, scene)
	a.sceneChanged()
}

// Pop goes back to the scene below. The first scene, the menu, always stays.
func (a *App) Pop() { a.popTo(max(len(a.scenes)-1, 1)) }

// Replace puts a scene in place of the present one.
func (a *App) Replace(scene Scene) {
	a.Pop()
	a.Push(scene)
}

// Home goes back to the menu.
func (a *App) Home() { a.popTo(1) }

// Scene returns the scene on top.
func (a *App) Scene() Scene { return a.scenes[len(a.scenes)-1] }

// Close makes every scene leave and waits for what they save. It returns the saves that failed.
// The window calls it last of all.
func (a *App) Close() []error {
	a.popTo(0)
	return a.Store.Close()
}

func (a *App) popTo(depth int) {
	for len(a.scenes) > depth {
		top := a.Scene()
		a.scenes = slices.Delete(a.scenes, len(a.scenes)-1, len(a.scenes))
		if leaver, ok := top.(Leaver); ok {
			leaver.Leave()
		}
		a.sceneChanged()
	}
}

func (a *App) sceneChanged() {
	a.dialogs = nil
	a.hurryNotices()
	a.ui.Forget()
}
