// Package builds the game's archives for Linux, Windows and macOS, each with the manual and
// the licences of everything in it, and a file of their checksums. Run it from the repository:
//
//	go run ./cmd/package [-out dist] [-only linux/amd64]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const program = "./cmd/allhands"

var platforms = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder for the archives")
	only := flag.String("only", "", "build just this one of "+strings.Join(platforms, ", "))
	flag.Parse()
	chosen := platforms
	if *only != "" {
		if chosen = []string{*only}; !slices.Contains(platforms, *only) {
			log.Fatalf("there is no platform %q; choose from %s", *only, strings.Join(platforms, ", "))
		}
	}
	if err := packageAll(*out, chosen); err != nil {
		log.Fatal(err)
	}
}

func packageAll(out string, chosen []string) error {
	described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return fmt.Errorf("asking git for the version: %w", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	version := strings.TrimSpace(string(described))
	var sums strings.Builder
	for _, platform := range chosen {
		system, processor, _ := strings.Cut(platform, "/")
		name, data, err := target{system, processor}.archive(version)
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

// target is a platform to build for.
type target struct{ system, processor string }

func (t target) goTool(args ...string) (string, error) {
	tool := exec.Command("go", args...)
	tool.Env, tool.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor), os.Stderr
	output, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (t target) archive(version string) (name string, data []byte, err error) {
	folder, err := os.MkdirTemp("", "allhands")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // only a temporary folder
	name = fmt.Sprintf("allhands-%s-%s-%s", version, strings.Replace(t.system, "darwin", "macos", 1), t.processor)
	if err := t.fill(filepath.Join(folder, name), version); err != nil {
		return "", nil, err
	}
	if t.system == "windows" {
		data, err = zipped(os.DirFS(folder))
		return name + ".zip", data, err
	}
	data, err = tarred(os.DirFS(folder))
	return name + ".tar.gz", data, err
}

// fill puts the program, the manual and the licences into a folder.
func (t target) fill(folder, version string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	if _, err := t.goTool("build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", folder, program); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		if err := copyFile(name, filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return t.copyLicences(filepath.Join(folder, "licences"))
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), fs.ModePerm); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
