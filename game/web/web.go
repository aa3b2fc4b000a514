// Package web finds the browser game, a static folder that cmd/package builds, and serves it.
package web

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
)

// Program is the game's WebAssembly, gzipped. The page unpacks it, so that any web host will do.
const Program = "allhands.wasm.gz"

// Files are all that the folder needs, and all that is served from it.
func Files() []string {
	return []string{"index.html", "start.js", "style.css", "icon.png", "wasm_exec.js", "licences.txt", Program}
}

// Folder returns where the browser game is: in ALLHANDS_WEB, or else in "web" beside
// the program or in the current folder. The error says how to build it.
func Folder() (string, error) {
	program, _ := os.Executable() // without it, the first place is the second
	places := []string{filepath.Join(filepath.Dir(program), "web"), "web"}
	named := os.Getenv("ALLHANDS_WEB")
	if named != "" {
		places = []string{named}
	}
	for _, place := range places {
		if store.Exists(filepath.Join(place, Program)) {
			return filepath.Abs(place)
		}
	}
	return "", lang.P("web.missing")
}

// Handler serves the browser game from [Folder].
func Handler() (http.Handler, error) {
	folder, err := Folder()
	if err != nil {
		return nil, err
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { serve(w, r, folder) }), nil
}

func serve(w http.ResponseWriter, r *http.Request, folder string) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead || !slices.Contains(Files(), name) {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache") // ask each time whether it is still the same
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if filepath.Ext(name) == ".js" { // Windows may have another type for it in its registry
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	}
	http.ServeFile(w, r, filepath.Join(folder, name))
}
