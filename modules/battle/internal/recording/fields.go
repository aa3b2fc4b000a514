package recording

import (
	"reflect"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// fields checks all that lies in a value, by its type and its field's name.
type fields struct {
	state *battle.State
	// ship is the one whose modules and squares are meant.
	ship *ship.Ship
}

func (f *fields) plausible(v reflect.Value, name string) bool {
	if verdict, decided := f.byType(v, name); decided {
		return verdict
	}
	switch v.Kind() {
	case reflect.Pointer:
		return v.IsNil() || f.plausible(v.Elem(), name)
	case reflect.Struct:
		for field, value := range v.Fields() {
			// These may lie on another ship. Whoever reads them asks the hull whether it has the module.
			if field.IsExported() && field.Name != "Aim" && field.Name != "Errand" &&
				!f.plausible(value, v.Type().Name()+"."+field.Name) {
				return false
			}
		}
	case reflect.Slice, reflect.Array:
		for _, element := range v.Seq2() {
			if !f.plausible(element, name) {
				return false
			}
		}
	case reflect.Int:
		return f.plausibleNumber(int(v.Int()), name[strings.LastIndex(name, ".")+1:])
	}
	return true
}

func (f *fields) byType(v reflect.Value, name string) (verdict, decided bool) {
	switch value := v.Interface().(type) {
	case ecs.ID:
		return f.plausibleID(value, name), true
	case ship.ModuleID:
		return f.ship.Hull.Has(value), true
	case ship.Square:
		return f.ship.Hull.Walkable(value), true
	case ship.System:
		return value != ship.NoSystem || name == "PowerMoved.From", true
	case space.Heading:
		return enum.Within(value, space.Headings), true
	case crew.Place:
		on := f.state.Ship(value.Ship)
		return on != nil && on.Hull.Walkable(value.At), true
	}
	return false, false
}

func (f *fields) plausibleNumber(n int, field string) bool {
	switch field {
	case "Dice", "FirstDice", "Kept", "Dropped", "Soaked":
		return n >= 1 && n <= 6
	case "Die":
		return n >= 0 && n <= 6
	case "Speed":
		return enum.Within(n, f.state.Rules.MaxSpeed+1)
	case "Guns", "Markers":
		return enum.Within(n, mostMarkers)
	}
	return n > -largestNumber && n < largestNumber
}

func (f *fields) plausibleID(id ecs.ID, name string) bool {
	isShip, isBot := f.state.Ship(id) != nil, f.state.Bot(id) != nil
	switch field := name[strings.LastIndex(name, ".")+1:]; {
	case field == "Missile" || name == "Job.Target":
		return true
	case name == "Reason.Subject":
		return id == 0 || isShip || isBot
	case name == "Steered.Bot" || name == "FireOut.Bot" || name == "Request.Bot":
		return id == 0 || isBot
	case field == "Bot" || field == "Foe" || name == "BotRevived.By":
		return isBot
	case name == "Blow.By" || name == "Plan.Target" || strings.HasPrefix(name, "Choice"):
		return id == 0 || isShip
	}
	return isShip
}
