package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const program = "./cmd/allhands"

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

func (t target) build(output, version string, flags ...string) error {
	flags = append(flags, "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", output, program)
	_, err := t.goTool(append([]string{"build"}, flags...)...)
	return err
}

// release is what all archives share.
type release struct {
	version string
	// webGame is the folder with the browser game.
	webGame string
}

func (r release) archive(platform string) (name string, data []byte, err error) {
	folder, err := os.MkdirTemp("", "allhands")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // only a temporary folder
	name = "allhands-" + r.version + "-" + strings.NewReplacer("darwin", "macos", "/", "-").Replace(platform)
	system, processor, _ := strings.Cut(platform, "/")
	if system == "web" {
		err = os.CopyFS(filepath.Join(folder, name), os.DirFS(r.webGame))
	} else {
		err = r.fill(filepath.Join(folder, name), target{system, processor})
	}
	if err != nil {
		return "", nil, err
	}
	if system == "windows" || system == "web" {
		data, err = zipped(os.DirFS(folder))
		return name + ".zip", data, err
	}
	data, err = tarred(os.DirFS(folder))
	return name + ".tar.gz", data, err
}

// fill puts the program, the browser game, the manual and the licences into a folder.
func (r release) fill(folder string, t target) error {
	return errors.Join(
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(folder, "web"), os.DirFS(r.webGame)),
		t.build(folder, r.version),
		copyFile("README.md", filepath.Join(folder, "README.md")),
		copyFile("CHANGELOG.md", filepath.Join(folder, "CHANGELOG.md")),
		copyFile("LICENSE", filepath.Join(folder, "LICENSE")),
		t.copyLicences(filepath.Join(folder, "licences")),
	)
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), fs.ModePerm)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
