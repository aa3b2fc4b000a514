package server

import (
	"net/http"
	"time"

	"github.com/allhands/allhands/game/lang"
)

const (
	// maxDownloads leaves a full house of players and watchers their connections, however slow the downloads.
	maxDownloads = 64
	// downloadTimeout is enough for the game at 30 kB a second.
	downloadTimeout = 5 * time.Minute
)

// servePage answers a browser. It never touches the rooms or their lock.
func (s *Server) servePage(w http.ResponseWriter, request *http.Request) {
	if s.options.Page == nil {
		http.Error(w, lang.P("net.browser").Error(), http.StatusUpgradeRequired)
		return
	}
	select {
	case s.downloads <- struct{}{}:
		defer func() { <-s.downloads }()
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTimeout)) // HTTP/1 always can
		s.options.Page.ServeHTTP(w, request)
	default:
		w.Header().Set("Retry-After", "5")
		http.Error(w, lang.P("net.browser.busy").Error(), http.StatusServiceUnavailable)
	}
}
