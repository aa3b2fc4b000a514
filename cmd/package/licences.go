package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// furtherLicences are those that a module keeps under another name.
var furtherLicences = map[string][]string{
	"golang.org/x/image":         {"font/gofont/ttfs/README"},
	"github.com/golang/freetype": {"licenses/ftl.txt"},
}

// copyLicences copies the licence of Go, and of each module that is linked into the program.
func (t target) copyLicences(folder string) error {
	const pathAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := t.goTool("list", "-deps", "-f", pathAndFolder, program)
	if err != nil {
		return err
	}
	goRoot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	for line := range strings.Lines(modules + "\ngo " + goRoot) {
		module, dir, found := strings.Cut(strings.TrimSpace(line), " ")
		if found && err == nil {
			err = copyLicencesOf(module, dir, folder)
		}
	}
	return err
}

func copyLicencesOf(module, dir, folder string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	names := furtherLicences[module]
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if len(names) == 0 {
		return fmt.Errorf("%s has no licence file", module)
	}
	for _, name := range names {
		if err := copyFile(filepath.Join(dir, name), filepath.Join(folder, module, name)); err != nil {
			return err
		}
	}
	return nil
}
