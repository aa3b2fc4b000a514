package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/allhands/allhands/game/web"
	"github.com/allhands/allhands/modules/menu"
)

var browser = target{"js", "wasm"}

// buildWeb makes the browser game in folder. It replaces only the files of an earlier build.
func buildWeb(folder, version string) error {
	_, noPage := os.Stat(filepath.Join(folder, "index.html"))
	_, noGame := os.Stat(filepath.Join(folder, web.Program))
	if noPage == nil && noGame != nil {
		return fmt.Errorf("%s has an index.html of its own; name another folder", folder)
	}
	scratch, err := os.MkdirTemp("", "allhands")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // only a temporary folder
	err = fillWeb(scratch, version)
	for _, name := range web.Files() {
		if err == nil {
			err = copyFile(filepath.Join(scratch, name), filepath.Join(folder, name))
		}
	}
	return err
}

func fillWeb(folder, version string) error {
	goRoot, err := browser.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	var icon bytes.Buffer
	return errors.Join(
		os.CopyFS(folder, os.DirFS("game/web/page")),
		copyFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), filepath.Join(folder, "wasm_exec.js")),
		png.Encode(&icon, menu.Emblem.Image(192)),
		os.WriteFile(filepath.Join(folder, "icon.png"), icon.Bytes(), 0o644),
		packProgram(folder, version),
		joinLicences(folder),
	)
}

// smallerDownload returns the compiler's flags that leave out HTTP/2, which is the browser's business,
// and that inline only in the packages where frames and simulations spend their time.
func smallerDownload() []string {
	const own, ebiten = "github.com/allhands/allhands/", "github.com/hajimehoshi/ebiten/v2"
	flags := []string{"-tags=nethttpomithttp2", "-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/...", "sync/...", "syscall/js", "math", "math/bits", "math/rand/v2", "cmp", "slices",
		"iter", "strings", "unicode/utf8", "encoding/binary", "image", "image/color", "compress/flate",
		"golang.org/x/image/math/...", "golang.org/x/image/vector", "github.com/golang/freetype/raster",
		"github.com/faiface/...", "github.com/go-gl/...", ebiten, ebiten + "/internal/graphics",
		own + "game/art/...", own + "game/audio/...", own + "game/dice", own + "game/ecs", own + "game/rules/value",
		own + "ship/...", own + "crew/...", own + "modules/battle", own + "modules/factory/board",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

func packProgram(folder, version string) error {
	plain := filepath.Join(folder, "allhands.wasm")
	err := browser.build(plain, version, smallerDownload()...)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(plain)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only on an unknown level
	_, err = packer.Write(data)
	return errors.Join(err, packer.Close(), os.WriteFile(filepath.Join(folder, web.Program), packed.Bytes(), 0o644))
}

// joinLicences puts the licences into one file, which a host serves with the game.
func joinLicences(folder string) error {
	licences := filepath.Join(folder, "licences")
	own := filepath.Join(licences, "allhands", "LICENSE")
	err := errors.Join(browser.copyLicences(licences), copyFile("LICENSE", own))
	if err != nil {
		return err
	}
	var joined []byte
	err = fs.WalkDir(os.DirFS(licences), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(licences, name))
		joined = fmt.Appendf(joined, "==== %s ====\n\n%s\n", name, text)
		return err
	})
	return errors.Join(err, os.WriteFile(filepath.Join(folder, "licences.txt"), joined, 0o644))
}
