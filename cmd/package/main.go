// Package builds the game's archives for Linux, Windows, macOS and the web, each with the licences of
// everything in it, and a file of their checksums; or the browser game alone. Run it from the repository:
//
//	go run ./cmd/package [-out dist] [-only linux/amd64]
//	go run ./cmd/package web DIR
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var platforms = []string{
	"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", "web",
}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder for the archives")
	only := flag.String("only", "", "build just this one of "+strings.Join(platforms, ", "))
	flag.Parse()
	var err error
	switch {
	case flag.NArg() == 2 && flag.Arg(0) == "web":
		err = buildWeb(flag.Arg(1), version())
	case flag.NArg() > 0:
		log.Fatal("usage: go run ./cmd/package [-out DIR] [-only PLATFORM], or: go run ./cmd/package web DIR")
	case *only == "":
		err = packageAll(*out, platforms)
	case slices.Contains(platforms, *only):
		err = packageAll(*out, []string{*only})
	default:
		log.Fatalf("there is no platform %q; choose from %s", *only, strings.Join(platforms, ", "))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// version is git's name for the source, which a mere copy of it does not have.
func version() string {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(described))
}

func packageAll(out string, chosen []string) error {
	webGame, err := os.MkdirTemp("", "allhands")
	if err != nil {
		return err
	}
	defer os.RemoveAll(webGame) //nolint:errcheck // only a temporary folder
	r := release{version(), webGame}
	err = buildWeb(webGame, r.version)
	if err == nil {
		err = os.MkdirAll(out, 0o755)
	}
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, platform := range chosen {
		name, data, err := r.archive(platform)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), data, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
