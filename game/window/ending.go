package window

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
)

// endingPatience is how long a window that is told to end may take to notice.
const endingPatience = 3 * time.Second

// closeApp saves the game, once. No turn runs after it.
func (w *window) closeApp() error {
	w.closing.Do(func() {
		w.appLock.Lock()
		w.unsaved = errors.Join(w.app.Close()...)
	})
	return w.unsaved
}

// abandon saves the game and ends the process, without the help of a window that no longer answers.
func (w *window) abandon(cause error) {
	err := errors.Join(cause, w.closeApp())
	fmt.Fprintln(cli.NewTerminal(os.Stderr), "allhands:", err)
	os.Exit(1)
}

// watchForTheEnd sees to it that the game is saved however it is told to end, until stop is called.
func (w *window) watchForTheEnd() (stop func()) {
	onDisplayLost(func() { w.abandon(lang.P("window.display-lost")) })
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, cli.EndSignals()...)
	go func() {
		select {
		case <-signals:
			w.toldToEnd.Store(true)
		case <-stopped:
			return
		}
		select {
		case <-time.After(endingPatience):
			_ = w.closeApp() // at once, since a kill may follow; Run or abandon tells the error
		case <-stopped:
			return
		}
		select {
		case <-time.After(endingPatience):
			w.abandon(lang.P("window.display-lost"))
		case <-stopped:
		}
	}()
	return func() {
		signal.Stop(signals)
		close(stopped)
	}
}
