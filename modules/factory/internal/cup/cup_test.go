package cup

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/factory/internal/course"
)

func TestPointsDecideAndThenTheLaterRace(t *testing.T) {
	s := Standings{Places: make([]Places, 3)}
	for _, race := range []struct{ ranking, want []int }{
		{[]int{0, 1, 2}, []int{0, 1, 2}},
		{[]int{1, 0, 2}, []int{1, 0, 2}},
		{[]int{2, 0, 1}, []int{0, 1, 2}},
	} {
		s.Race++
		s = s.With(race.ranking)
		if got := s.Order(); !slices.Equal(got, race.want) {
			t.Errorf("after race %d the order is %v, want %v", s.Race, got, race.want)
		}
	}
	if got := s.Places[0].Points(); got != 24 || !s.Last() {
		t.Errorf("the winner has %d points", got)
	}
}

func TestACupHasThreeDifferentCourses(t *testing.T) {
	for _, first := range append(course.Names(), "my own") {
		second := CourseAfter(first)
		if third := CourseAfter(second); second == first || third == first || third == second {
			t.Errorf("%s, %s, %s", first, second, third)
		}
	}
}
