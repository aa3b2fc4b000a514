package doctrine

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/textfile"
)

// Always returns a doctrine that fires some events in every phase. Each is the JSON of a rule's "event".
func Always(name string, events ...string) (*Doctrine, error) {
	list := make([]string, len(events))
	for i, event := range events {
		list[i] = `{"conditions": {"all": []}, "event": ` + event + `}`
	}
	return Load(textfile.New(name+".json", "["+strings.Join(list, ",\n")+"]"))
}

// Never returns a doctrine that forbids some jobs.
func Never(jobs ...crew.Action) (*Doctrine, error) {
	events := make([]string, len(jobs))
	for i, job := range jobs {
		events[i] = fmt.Sprintf(`{"type": "lower", "params": {"job": %q, "percent": 100}}`, job)
	}
	return Always("never", events...)
}
