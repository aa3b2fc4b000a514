package play

import (
	"cmp"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

func TestASavedBattleKeepsAStationAndAWishForPower(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := takeChair(t, d, duel("destroyer"), Options{})
	s.order(func(c *captain.Chair) captain.Answer { return c.KeepStation(own, space.Hex{Q: -9}) })
	playUntil(d, s, func() bool { return s.play.Begun() == 2 })
	s.order(func(c *captain.Chair) captain.Answer { return c.AskPower(own, ship.HelmPower, 5) })
	s.save()
	data, _ := store.Large.ReadFile(d.App.RecentGames()[0].Path)
	saved, err := replay.Decode("saved", data)
	if err != nil {
		t.Fatal(err)
	}
	restored, err := recording.Restore(saved)
	if err := cmp.Or(err, recording.Verify(saved)); err != nil {
		t.Fatal(err)
	}
	playUntil(d, s, func() bool { return s.play.Begun() == 14 })

	again := New(d.App, restored, Options{Captain: true})
	d.Open(again)
	if c := again.chair(); !c.Station(own).Given || c.Wanted(own, ship.HelmPower) != 5 {
		t.Errorf("the station is %+v, and %d power is wanted", c.Station(own), c.Wanted(own, ship.HelmPower))
	}
	playUntil(d, again, func() bool { return again.play.Begun() == 14 })
	if again.standing().Hash() != s.standing().Hash() {
		t.Error("the saved battle goes another way")
	}
}
