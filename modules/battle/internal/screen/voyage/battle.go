package voyage

import (
	"strings"

	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func (s *screen) drawBriefing(u *ui.UI, r *art.Rect) func() {
	v, fight := s.v, s.v.Fight
	above := v.Here().Name + " · " + u.T("voyage.stop.battle")
	if stages := len(v.Region().Guards); fight.Guard > 0 && stages > 1 {
		above = u.T("voyage.stage", "n", lang.N(fight.Guard), "all", lang.N(stages))
	}
	drawHeading(u, r, above, u.Say(fight.Foe().Title()), art.Pink)
	u.Flow(r, u.Say(fight.Foe().Text()), prose, ui.Margin)
	if s.first == nil {
		return nil
	}
	term := func(name, text string, style art.Style) art.Rect {
		const nameWidth = 96
		row := r.CutTop(style.Height(text, r.W-nameWidth) + 5)
		u.Paragraph(row.CutLeft(nameWidth), u.T("voyage.brief."+name), art.Body.In(art.Quiet))
		u.Paragraph(row, text, style)
		return art.R(row.X, row.Y, row.W, style.LineHeight())
	}
	term("task", u.Say(narration.Objective(s.first, 0)), art.Strong)
	term("enemy", enemies(u, s.first.Scenario), art.Body)
	term("terrain", u.T("terrain."+s.first.Scenario.Region.String()), art.Body)
	threat := v.Threat(fight)
	row := term("threat", u.T("voyage.threat."+lang.N(threat)), art.Body.In(threatColor(threat)))
	drawThreat(u, row.CutRight(threatWidth), threat)
	if reward := v.Takings(fight.Reward); reward > 0 {
		term("reward", u.T("voyage.brief.salvage", "n", lang.N(reward)), art.Strong.In(art.Amber))
	}
	r.CutTop(4)
	u.Flow(r, u.T("voyage.brief."+s.wayOut()), art.Small, 4)
	return nil
}

// enemies names their classes, and marks those that come later.
func enemies(u *ui.UI, s *battle.Scenario) string {
	var names []string
	for _, e := range s.Fleet(team.Right) {
		name := u.Say(narration.Class(e.Hull))
		if e.Arrives > 0 {
			name = u.T("voyage.brief.later", "class", name)
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

// wayOut names the text that says what warping out would mean.
func (s *screen) wayOut() string {
	switch {
	case len(s.v.Ship.Hull.OfKind(ship.Hyperdrive)) == 0:
		return "no-drive"
	case !s.v.AtLastStop() && ai.Worn(s.v.Ship.State()):
		return "worn"
	case !s.v.AtLastStop():
		return "warp"
	case s.v.Lead > 0:
		return "fall-back"
	}
	return "last-stand"
}

func (s *screen) briefingAnswers(u *ui.UI) []answer {
	command := ui.Button{Label: u.T("voyage.command"), Icon: ui.IconPlay, Primary: true}
	if s.v.Stage == campaign.Fighting {
		command.Label = u.T("voyage.resume")
	}
	return []answer{
		{ui.Button{Label: u.T("voyage.delegate"), Tip: u.T("voyage.delegate.tip")}, s.delegate}, {command, s.command},
	}
}

// engage begins the battle unless it is under way, and reports whether there is one.
func (s *screen) engage() bool {
	if s.v.Stage == campaign.Briefing {
		s.do(carryOn)
	}
	return s.book.Battle != nil
}

func (s *screen) command() {
	if !s.engage() {
		return
	}
	onward := func(*timeline.Timeline) []play.Choice {
		return []play.Choice{{Label: lang.P("voyage.continue"), Primary: true, Do: s.app.Pop}}
	}
	s.app.Push(play.New(s.app, s.book.Battle, play.Options{
		Captain: true, Nested: true, Title: s.v.Fight.Foe().Title(), Choices: onward,
		AfterPhase: func(*timeline.Timeline) { s.phasePlayed() },
	}))
}

func (s *screen) delegate() {
	if s.engage() {
		s.book.Battle.Finish()
		s.phasePlayed()
	}
}

func (s *screen) phasePlayed() {
	s.app.Report(s.book.PhasePlayed())
	if s.book.Battle == nil {
		s.refresh()
	}
}

// watch shows a battle of the log, from the phase with an index.
func (s *screen) watch(number, from int) {
	fought, err := s.book.Fought(number)
	if s.app.Report(err) {
		return
	}
	back := func(*timeline.Timeline) []play.Choice {
		return []play.Choice{{Label: lang.P("ui.back"), Primary: true, Do: s.app.Pop}}
	}
	s.app.Push(play.New(s.app, fought, play.Options{Nested: true, From: from, Choices: back}))
}
