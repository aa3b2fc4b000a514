package doctrines

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship/team"
)

const trialHeight = 2*ui.Margin + ui.ControlHeight + ui.Gap + debrief.SurveyHeight

// trial is the player's doctrine tried over many battles.
type trial struct {
	seed uint64
	runs int

	// match is what the survey is of, with the doctrine as the workbench gave it.
	match   scenario.Match
	survey  *odds.Survey
	coached *doctrine.Doctrine
	// tally and notes are the coach's, once the survey is done.
	tally *rules.Tally
	notes rules.Findings
	// earlier is the last finished trial of other rules in the same pairing.
	earlier odds.Tally
}

func (t *trial) start(m scenario.Match) (err error) {
	m.Seed = t.seed
	t.match, t.coached = m, m.Doctrine(team.Left).Coached()
	m.SetDoctrine(team.Left, t.coached)
	t.survey, err = odds.Start(m, t.runs)
	return err
}

// dropUnless forgets a trial that is not of this match, since its result would mislead.
func (t *trial) dropUnless(m scenario.Match) {
	m.Seed = t.seed
	if m.Equal(t.match) {
		return
	}
	if t.survey != nil && t.survey.Done() {
		t.earlier = t.survey.Tally()
	}
	m.SetDoctrine(team.Left, t.match.Doctrines[0])
	if !m.Equal(t.match) {
		t.earlier = odds.Tally{}
	}
	t.survey.Stop()
	t.survey, t.tally, t.notes = nil, nil, nil
}

func (s *screen) drawTrial(u *ui.UI, r art.Rect) {
	t, pairing := &s.trial, r.CutTop(ui.ControlHeight)
	r.CutTop(ui.Gap)
	own, against := pairing.CutLeft(pairing.W*0.28), pairing.CutLeft(64)
	u.Label(against, u.T("rival.versus"), art.Small.Centred())
	if s.challenge == nil {
		s.picker.DrawHull(u, own, &s.match, team.Left)
		s.picker.DrawEnemy(u, pairing, &s.match)
	} else {
		u.Label(own, u.Say(narration.Class(s.match.Hull(team.Left))), art.Strong.Righted())
		forms.DrawFixed(u, pairing, s.match)
	}

	button := r.CutLeft(124)
	r.CutLeft(ui.Margin)
	look := ui.Button{
		Label: u.T("warroom.trial"), Icon: ui.IconChart, Primary: true, Disabled: t.survey != nil || s.bench.Set() == nil,
	}
	if u.Button(button.CutTop(40), look) {
		s.app.Report(t.start(s.match))
	}
	if t.earlier.Runs > 0 {
		u.Label(button, u.T("warroom.earlier", "rate", u.Percent(t.earlier.Rate(team.Left))), art.Small.Centred())
	}
	switch {
	case t.survey != nil:
		debrief.DrawSurvey(u, r, t.survey)
		s.finishTrial()
	case s.challenge != nil:
		u.Paragraph(r, u.Say(s.challenge.Task()), art.Small)
	default:
		u.Paragraph(r, u.T("warroom.trial.about", "runs", lang.N(t.runs)), art.Small)
	}
}

// finishTrial hands the coach its counts, once.
func (s *screen) finishTrial() {
	t := &s.trial
	if t.tally != nil || !t.survey.Done() {
		return
	}
	t.tally = t.coached.Tally()
	t.notes = append(t.tally.Idle(), t.tally.Ties()...)
	if failures := t.survey.Tally().DoctrineFailures[team.Left]; failures > 0 {
		s.app.Notify(lang.P("warroom.trial.failures", "failures", lang.N(failures), "runs", lang.N(t.runs)))
	}
}
