package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

func manual() []string {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	return append(pages, root+"/README.md", root+"/CHANGELOG.md")
}

func TestTheManualsLinksAndPathsExist(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	source := regexp.MustCompile("`(?:\\./)?((?:\\.ci|cmd|game|modules|ship|crew)/[\\w./-]+)`")
	for _, page := range manual() {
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
	example, _, _ = strings.Cut(example, "```")
	if example == "" || !strings.Contains(read(t, root+"/game/example_test.go"), example) {
		t.Errorf("game/example_test.go does not hold:\n%s", example)
	}
}

func TestTheManualsLinksLeadToHeadingsThatExist(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)#([^)]+)\)`)
	heading := regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, page := range manual() {
		for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(found[1], filepath.Base(page)))
			leadsThere := func(title []string) bool {
				words := punctuation.ReplaceAllString(strings.ToLower(title[1]), "")
				return found[2] == strings.ReplaceAll(words, " ", "-")
			}
			if !slices.ContainsFunc(heading.FindAllStringSubmatch(read(t, target), -1), leadsThere) {
				t.Errorf("%s links to #%s, which is no heading of %s",
					filepath.Base(page), found[2], filepath.Base(target))
			}
		}
	}
}
