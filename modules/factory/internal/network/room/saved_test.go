package room

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
)

func FuzzResume(f *testing.F) {
	kept, err := os.ReadFile("testdata/saved-v1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(kept)
	f.Fuzz(func(t *testing.T, data []byte) {
		var saved Saved
		if json.Unmarshal(data, &saved) != nil {
			return
		}
		resumed, err := Resume(time.Time{}, Config{}, saved)
		if err == nil && len(resumed.Match().View(factory.Nobody).Robots) != len(saved.Seats) {
			t.Fatal("the seats and the robots differ")
		}
	})
}
