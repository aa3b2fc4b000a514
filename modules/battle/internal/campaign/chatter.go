package campaign

import "github.com/allhands/allhands/game/lang"

// chatterLines is how many lines the crew have on each topic.
const chatterLines = 3

// Chatter returns what one of the crew has to say over the map, and who says it. It changes with each entry of the log.
func (v *Voyage) Chatter() (*Bot, lang.Phrase) {
	rolls := v.rolls(forChatter, len(v.Log))
	bot := &v.Crew[rolls.IntN(len(v.Crew))]
	topic, other := bot.Role.String(), ""
	switch {
	case v.Last().Mourned() != "":
		topic, other = "grief", v.Last().Mourned()
	case v.Ship.HullLeft() < 50:
		topic = "hull"
	case len(v.Log) == 1:
		topic = "setting-out"
	case v.Map[v.Here().Next[0]].Kind == GuardStop:
		topic = "guard"
	case len(bot.Traits) > 0:
		return bot, lang.P("trait." + pick(rolls, bot.Traits).Name + ".chatter")
	case v.Lead == 0:
		topic = "lead"
	case len(v.Fallen) > 0 && rolls.IntN(3) == 0:
		topic, other = "memory", pick(rolls, v.Fallen).Name
	}
	return bot, lang.P("voyage.chatter."+topic+"."+lang.N(1+rolls.IntN(chatterLines)), "bot", other)
}
