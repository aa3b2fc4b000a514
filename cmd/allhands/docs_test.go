package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheManualsLinksAndPathsExist(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	source := regexp.MustCompile("`((?:cmd|game|modules|ship|crew)/[\\w./-]+)`")
	pages, _ := filepath.Glob(root + "/docs/*.md")
	for _, page := range append(pages, root+"/README.md") {
		for base, pattern := range map[string]*regexp.Regexp{filepath.Dir(page) + "/": link, root: source} {
			for _, found := range pattern.FindAllStringSubmatch(read(t, page), -1) {
				if _, err := os.Stat(filepath.Join(base, found[1])); err != nil {
					t.Errorf("%s names %s, which does not exist", filepath.Base(page), found[1])
				}
			}
		}
	}
}

func TestTheManualsModeIsTheOneThatCompiles(t *testing.T) {
	_, example, _ := strings.Cut(read(t, root+"/docs/architecture.md"), "```go\n")
	if example, _, _ = strings.Cut(example, "```"); example == "" || !strings.Contains(read(t, root+"/game/example_test.go"), example) {
		t.Errorf("game/example_test.go does not hold:\n%s", example)
	}
}
