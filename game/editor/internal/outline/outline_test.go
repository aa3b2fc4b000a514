package outline

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
)

func open(t *testing.T, text string) *File {
	t.Helper()
	f, ok := Open(text)
	if !ok {
		t.Fatalf("cannot open %s", text)
	}
	return f
}

// typist writes rule files in every layout, with numbered comments wherever they may stand.
type typist struct {
	*rand.Rand
	comments int
}

func (g *typist) gap() string {
	g.comments++
	return []string{
		"", "", "", " ", " ", "\n", "\n\n    ", "\t",
		fmt.Sprintf(" // c%d, */ ]\n", g.comments), fmt.Sprintf(`/* c%d, // *\/ */`, g.comments),
	}[g.IntN(10)]
}

func (g *typist) enclose(opener, closer string, parts ...string) string {
	for i := range parts {
		parts[i] = g.gap() + parts[i] + g.gap()
	}
	if len(parts) > 0 && g.IntN(3) == 0 {
		parts = append(parts, g.gap())
	}
	return opener + strings.Join(parts, ",") + closer
}

// exotic is a condition that no card can show.
const exotic = `{"fact":"a",  "path":"$[?(@.b == '*/')]","operator":"someFact:equal","value":1e0,"priority":2}`

func (g *typist) rule(n int) string {
	conditions := g.enclose("{", "}",
		`"all":`+g.gap()+g.enclose("[", "]", exotic, `{"fact": "a", "operator": "equal", "value": 1}`))
	members := []string{
		fmt.Sprintf(`"name": "r%d"`, n), `"conditions": ` + conditions, `"event": {"type": "e"}`, `"mine": [1.50]`,
	}
	if g.IntN(4) > 0 {
		members = append(members, fmt.Sprintf(`"priority": %d`, 1+g.IntN(4)*g.IntN(9)))
	}
	g.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	return g.enclose("{", "}", members...)
}

func (g *typist) file() string {
	all := make([]string, 2+g.IntN(4))
	for i := range all {
		all[i] = g.rule(i)
	}
	text := g.enclose("[", "]", all...)
	if g.IntN(2) == 0 {
		text = g.enclose("{", "}", `"options": {}`, `"rules": `+text)
	}
	return g.gap() + text + g.gap()
}

// acting returns the names of the rules in the order in which the engine lets them act.
func acting(t *testing.T, text string) (names []string) {
	t.Helper()
	set, err := rules.Load(textfile.New("", text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	all := make([]rules.Rule, set.Len())
	for i := range all {
		all[i] = set.Rule(i)
	}
	slices.SortStableFunc(all, func(a, b rules.Rule) int { return int(b.Priority - a.Priority) })
	for _, r := range all {
		names = append(names, r.Name)
	}
	return names
}

var numbered = regexp.MustCompile(`c\d+,`)

func commentsOf(text string) []string {
	return slices.Sorted(slices.Values(numbered.FindAllString(text, -1)))
}

func TestEditsKeepCommentsLayoutAndWhatTheyDoNotKnow(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g := typist{Rand: rand.New(rand.NewPCG(seed, 0))}
			text := g.file()
			edit := func(text string, change func(*File)) string {
				f := open(t, text)
				change(f)
				return f.String()
			}
			rule := g.IntN(open(t, text).Len())
			first := open(t, text).Rule(rule).To("conditions", "all", "0")
			for name, pair := range map[string][2]func(*File){
				"looking":   {func(*File) {}, func(*File) {}},
				"switching": {func(f *File) { f.Switch(rule) }, func(f *File) { f.Switch(rule) }},
				"negating":  {func(f *File) { f.Wrap(first, "not") }, func(f *File) { f.Affirm(first) }},
				"a value": {
					func(f *File) { f.Set(first.Parent().To("1", "value"), "[7]") },
					func(f *File) { f.Set(first.Parent().To("1", "value"), "1") },
				},
			} {
				there := edit(text, pair[0])
				back := edit(there, pair[1])
				if back != text || (there == text) != (name == "looking") {
					t.Fatalf("%s there and back made\n%s\nof\n%s", name, back, text)
				}
			}

			want, on := acting(t, text), map[string]bool{}
			for _, name := range want {
				on[name] = true
			}
			edited := text
			for step := range 8 {
				from, to := g.IntN(len(want)), g.IntN(len(want))
				edited = edit(edited, func(f *File) {
					switch rule := f.Order()[from]; g.IntN(5) {
					case 0:
						f.Switch(rule)
						on[want[from]] = !on[want[from]]
					case 1:
						name := fmt.Sprint("new", step)
						f.Add(`{"name": "` + name + `",` + "\n" +
							`"conditions": {"all": [{"condition": "c"}]}, "event": {"type": "e"}}`)
						want, on[name] = append(want, name), true
					case 2:
						f.Append(f.Rule(rule).To("conditions", "all"), `{"any": []}`)
					default:
						f.Move(from, to)
						want = moved(want, from, to)
					}
				})
				running := slices.DeleteFunc(slices.Clone(want), func(name string) bool { return !on[name] })
				got := acting(t, edited)
				if !slices.Equal(got, running) {
					t.Fatalf("the order is %v, want %v, in\n%s", got, running, edited)
				}
			}
			edited = open(t, edited).text
			if !slices.Equal(commentsOf(edited), commentsOf(text)) ||
				strings.Count(edited, exotic) != strings.Count(text, exotic) {
				t.Errorf("something was lost from\n%s\nin\n%s", text, edited)
			}
		})
	}
}

func TestEditsAreLaidOutLikeTheirNeighbours(t *testing.T) {
	const two = "[\n  // first\n  {\"name\": \"a\", \"priority\": 20}, // beside\n  {\"name\": \"b\", \"priority\": 10}\n]"
	for _, c := range []struct {
		text string
		edit func(*File)
		want string
	}{
		{
			two, func(f *File) { f.Move(0, 1) },
			"[\n  {\"name\": \"b\", \"priority\": 10},\n  // first\n  {\"name\": \"a\", \"priority\": 5} // beside\n]",
		},
		{two, func(f *File) { f.Delete(0) }, "[\n  {\"name\": \"b\", \"priority\": 10}\n]"},
		{two, func(f *File) { f.Duplicate(1) }, two[:len(two)-2] + ",\n  {\"name\": \"b\", \"priority\": 5}\n]"},
		{
			"[\n  \n]\n", func(f *File) { f.Add("{\n  \"name\": \"a\"\n}") },
			"[\n  {\n    \"name\": \"a\", \"priority\": 10\n  }\n]\n",
		},
		{`{"name": "a"}`, func(f *File) { f.Switch(0) }, "[\n/*off {\"name\": \"a\"}*/\n]"},
		{`[/*off {"name": "a"}*/ {"name": "b"}]`, func(f *File) { f.Switch(0) }, `[{"name": "a"}, {"name": "b"}]`},
		{
			`{"fact": "a", "value": 1}`, func(f *File) { f.Set(Path{"params", "dx"}, "1", "fact") },
			`{"fact": "a", "params": {"dx": 1}, "value": 1}`,
		},
		{`[{"conditions": {"condition": "a"}}]`, func(f *File) { f.Define("a", "{}"); f.Rename("a", "b") },
			"{\"rules\": [{\"conditions\": {\"condition\": \"b\"}}], \"conditions\": {\n  \"b\": {}\n}}"},
	} {
		f := open(t, c.text)
		c.edit(f)
		if f.String() != c.want {
			t.Errorf("got\n%s\nwant\n%s", f, c.want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for seed := range uint64(5) {
		f.Add((&typist{Rand: rand.New(rand.NewPCG(seed, 0))}).file())
	}
	f.Add(`[/*off {"a": 1},*/ {}, /*off {} */]`)
	f.Add(`[/*off {*/{},/*off {}*/]`)
	f.Fuzz(func(t *testing.T, text string) {
		file, ok := Open(text)
		if !ok || file.Len() == 0 {
			return
		}
		count := file.Len()
		file.RuleComments()
		file.Around(len(text) / 2)
		file.Move(0, count-1)
		file.Duplicate(0)
		if file.shifts == nil { // one broken "off" comment hides them all, until it is deleted
			count += strings.Count(text, offOpener)
		}
		file.Delete(0)
		again, ok := Open(file.String())
		if !ok || again.Len() > count {
			t.Errorf("it became %s", file)
		}
	})
}
