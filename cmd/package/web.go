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
// and inline nothing in the packages that no frame spends time in.
func smallerDownload() []string {
	flags := []string{"-tags=nethttpomithttp2"}
	for _, cold := range []string{
		"go/...", "net/...", "text/...", "mime/...", "archive/...", "log/...", "regexp/...", "vendor/...", "math/big",
		"crypto/tls", "crypto/x509/...", "encoding/asn1", "encoding/gob", "golang.org/x/text/...",
		"github.com/hajimehoshi/ebiten/v2/internal/shader...",
	} {
		flags = append(flags, "-gcflags="+cold+"=-l")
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
	err := errors.Join(browser.copyLicences(licences), copyFile("LICENSE", filepath.Join(licences, "allhands", "LICENSE")))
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
