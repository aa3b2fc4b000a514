package crew

import "github.com/allhands/allhands/ship"

// Situation is a battle as it is seen from one deck.
type Situation struct {
	*World
	// Own is the ship whose deck this is, and Enemy its target. To a boarder, Own is the ship that it has boarded.
	Own, Enemy *ship.Ship
	Deck       Deck
}

// Range returns the distance to the target, in hexes.
func (s *Situation) Range() int { return s.Own.Hex.Distance(s.Enemy.Hex) }

// TargetOf returns the ship that a weapon or a Teleport is meant for.
func (s *Situation) TargetOf(job *Job) *ship.Ship {
	if job.Target == 0 {
		return s.Enemy
	}
	return s.Ship(job.Target)
}

// Foe returns an able enemy of a bot in a module, or nil. If the one that the bot's job names is there, it is that.
func (s *Situation) Foe(bot *Bot, job *Job, in ship.ModuleID) (foe *Bot) {
	if !s.Deck.Boarded() {
		return nil
	}
	for _, b := range s.Deck {
		if b.Team != bot.Team && b.State.Able() && s.Own.Hull.ModuleAt(b.At) == in && (foe == nil || b.ID == job.Target) {
			foe = b
		}
	}
	return foe
}

// Check returns what a bot must roll for a job, which nothing but power may hinder.
func (s *Situation) Check(bot *Bot, job *Job) Check {
	own, rules, action := s.Own, s.Rules, job.Action
	id := own.Hull.ModuleAt(job.At)
	module := &own.Modules[id]
	ownWork, skill := action.BelongsTo(bot.Role, own.Hull.Modules[id].Kind), rules.OtherSkill
	if ownWork {
		skill = bot.OwnSkill(rules)
	} else if trade := action.Role(); bot.Character != nil && trade != ship.NoRole {
		skill += bot.Character.Sidelines[trade]
	}
	var markers, ooc int
	if action.UsesMarkers() {
		markers = module.UsedMarkers
	}
	if action != Steady {
		ooc = own.OOC
	}
	difficulty := s.base(bot, job, module) + rules.MarkerPenalty*markers + ooc
	if own.Lacks(ship.LifeSupport) {
		difficulty += rules.LifeSupportPenalty
	}
	if module.Burning && action != Douse {
		difficulty += rules.FirePenalty
	}
	if action != Fight && s.Deck.Boarded() && s.Foe(bot, job, id) != nil {
		difficulty += rules.MeleePenalty
	}
	// Paying a Scan to win one would gain nothing.
	scanReroll := own.Scans > 0 && action != Scan && !bot.Away()
	return Check{Difficulty: difficulty, Markers: markers, OOC: ooc, Skill: skill, RoleReroll: ownWork, ScanReroll: scanReroll}
}

// OwnSkill returns what the bot adds to a roll for its own role's work.
func (b *Bot) OwnSkill(rules *ship.Rules) int {
	if b.Character == nil {
		return rules.OwnSkill
	}
	return rules.OwnSkill + b.Character.Skill
}

func (s *Situation) base(bot *Bot, job *Job, module *ship.Condition) int {
	own, rules := s.Own, s.Rules
	switch job.Action {
	case Accelerate, Decelerate, Turn, Jink, Steady:
		return own.Handling(own.Speed)
	case Pump:
		return rules.Pump + rules.PumpPerPoint*(job.Points-1)
	case Transfer:
		return rules.Transfer
	case Scan:
		return rules.Scan + (s.Range()+rules.HexesPerScan-1)/rules.HexesPerScan
	case ECM:
		return rules.ECM + own.Hex.Distance(s.Missiles.Find(job.Target).Hex)/rules.HexesPerECM
	case ProgramJump:
		return rules.ProgramJump
	case FireCannon, FireLance, FireIon:
		return s.shotBase(job)
	case LaunchMissile:
		return rules.Launch
	case ClearMarker:
		return rules.ClearMarker
	case Reload:
		return rules.Reload
	case Teleport:
		return rules.Teleport
	case Fight:
		return rules.Fight
	case Sabotage:
		return rules.Sabotage
	default:
		return s.mendingBase(bot, job.Action, module)
	}
}

func (s *Situation) shotBase(job *Job) int {
	from, target := s.Own.Hex, s.TargetOf(job)
	base := s.Rules.RangePenalty(job.Action.Station(), from.Distance(target.Hex)) + target.Evasion()
	if job.Aim.Given {
		base += s.Rules.AimPenalty
	}
	if s.Screened(from, target.Hex) {
		base += s.Rules.ScreenPenalty
	}
	return base
}

func (s *Situation) mendingBase(bot *Bot, action Action, module *ship.Condition) int {
	rules := s.Rules
	base := rules.Repair
	switch {
	case action == Revive:
		return rules.Revive
	case action == Rebuild:
		return rules.Rebuild
	case action == Douse:
		return rules.Douse
	case action == Seal:
		base = rules.Seal
	case module.Damage == ship.Slagged:
		base = rules.RepairSlagged
	}
	if bot.Role == ship.Engineering {
		base -= rules.EngineerBonus
	}
	if s.Own.Working(ship.Workshop) > 0 {
		base -= rules.WorkshopBonus
	}
	return base
}
