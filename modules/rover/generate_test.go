package rover

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// Recordings hold no maps. The sum is the first release's, over a level so wet that many a first try is thrown away.
func TestMapsAreThoseOfTheFirstRelease(t *testing.T) {
	sum := sha256.New()
	seeds := []uint64{1008, 2208, 3457, 3554, 3701, 4936} // their first tries are just joined enough, or just not
	for seed := range uint64(200) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		m := NewMap(seed, 11)
		for p := range Tiles() {
			sum.Write([]byte{byte(m.Tiles.At(p).Terrain), byte(m.Tiles.At(p).Hazard)})
		}
		fmt.Fprint(sum, m.Samples)
	}
	got := fmt.Sprintf("%.8x", sum.Sum(nil))
	if got != "1f24b32cccf00b30" {
		t.Errorf("the sum is %s", got)
	}
}
