package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// shoot deals with a shot from a cannon, Lance or Ion Cannon that had some power behind it.
func (p *phase) shoot(a *act, guns int) {
	target, actor := a.TargetOf(&a.job), a.bot.ID
	p.dice.begin(actor, forFace)
	face := p.struckFace(target, a.Own.Hex)
	emit(p, Fired{a.on, actor, a.module, target.ID, guns, face, a.success})
	p.endVolley(a.Own)
	if !a.success {
		return
	}
	blow := Blow{On: On{target.ID}, By: a.Own.ID, Source: ByCannon, Face: face}
	if aim := a.job.Aim; aim.Given && target.Hull.Has(aim.Value) {
		blow.Line = target.Hull.LineThrough(face, aim.Value)
	} else {
		blow.Line = p.randomLine(target, face)
	}
	switch a.job.Action {
	case crew.FireIon:
		p.ionise(target, &blow)
		return
	case crew.FireLance:
		blow.Source, blow.Bonus = ByLance, p.Rules.LanceDamage
	}
	blow.Bonus += target.Exposure(face)
	blow.Locked = ship.Reaches(a.Own.Scans, p.Rules.LockFrom)
	if blow.Locked {
		a.Own.Scans--
		blow.Bonus += p.Rules.LockDamage
	}
	shields := target.ShieldsOn(face)
	rolled := p.damageDice(actor, guns+shields)
	blow.Dropped, blow.Kept = rolled[:shields], rolled[shields:]
	p.strike(blow, p.inOrderOfDice(blow.Line, a.job.Aim), actor)
}

// inOrderOfDice returns the modules of a shot's line in the order in which they get its dice, the best first.
func (p *phase) inOrderOfDice(line []ship.ModuleID, aim crew.Choice[ship.ModuleID]) []ship.ModuleID {
	at := slices.Index(line, aim.Value)
	if !aim.Given || p.Rules.Pinpoint == 0 || at < 0 {
		return line
	}
	return slices.Concat(line[at:at+1], line[:at], line[at+1:])
}

// endVolley lets the word to fire lapse. The other gunners of this phase have heard it already.
func (p *phase) endVolley(s *ship.Ship) {
	if hold := &p.Bridge(s.ID).Orders.HoldFire; !hold.Value {
		hold.Given = false
	}
}

// ionise drains Shields first, and leaves used markers along the shot's line.
func (p *phase) ionise(target *ship.Ship, shot *Blow) {
	emit(p, Ionised{shot.On, shot.By, shot.Face, shot.Line})
	left := p.Rules.IonDrain
	for _, system := range [...]ship.System{ship.Shields, ship.Guns, ship.HelmPower} {
		left -= p.drain(target, system, left, Shorted)
	}
	for _, id := range shot.Line {
		if len(target.Hull.Modules[id].Terminals) > 0 {
			target.Modules[id].UsedMarkers += p.Rules.IonMarkers
		}
	}
	p.alert(target.ID)
}

// struckFace returns the face that a ship shows to a shot. Where that is not
// clear, on a corner or within one hex, chance decides.
func (p *phase) struckFace(target *ship.Ship, from space.Hex) ship.Face {
	if from == target.Hex {
		return target.FaceOn(space.Heading(p.dice.pick(space.Headings)))
	}
	first, second := target.Hex.Towards(from)
	if first != second && p.dice.pick(2) == 1 {
		first = second
	}
	return target.FaceOn(first)
}

func (p *phase) randomLine(target *ship.Ship, face ship.Face) []ship.ModuleID {
	lines := target.Hull.Lines(face)
	return lines[p.dice.pick(len(lines))]
}
