package recording

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/allhands/allhands/modules/battle"
)

// eventsByName holds an event of each kind, under its name in a recording.
var eventsByName = map[string]battle.Event{
	"round-began":       battle.RoundBegan{},
	"ended":             battle.Ended{},
	"arrived":           battle.Arrived{},
	"retired":           battle.Retired{},
	"objective-decided": battle.ObjectiveDecided{},
	"orders-given":      battle.OrdersGiven{},
	"dispatched":        battle.Dispatched{},
	"doctrine-failed":   battle.DoctrineFailed{},
	"fired":             battle.Fired{},
	"missile-launched":  battle.MissileLaunched{},
	"missile-moved":     battle.MissileMoved{},
	"missile-attacked":  battle.MissileAttacked{},
	"missile-expired":   battle.MissileExpired{},
	"missile-jammed":    battle.MissileJammed{},
	"flak-fired":        battle.FlakFired{},
	"ionised":           battle.Ionised{},
	"blow":              battle.Blow{},
	"hull-checked":      battle.HullChecked{},
	"fire-spread":       battle.FireSpread{},
	"fire-out":          battle.FireOut{},
	"repaired":          battle.Repaired{},
	"sealed":            battle.Sealed{},
	"set-out":           battle.SetOut{},
	"walked":            battle.Walked{},
	"checked":           battle.Checked{},
	"hindered":          battle.Hindered{},
	"bot-broke":         battle.BotBroke{},
	"bot-revived":       battle.BotRevived{},
	"marker-cleared":    battle.MarkerCleared{},
	"markers-removed":   battle.MarkersRemoved{},
	"scan-gained":       battle.ScanGained{},
	"jump-programmed":   battle.JumpProgrammed{},
	"bot-lost":          battle.BotLost{},
	"reloaded":          battle.Reloaded{},
	"teleported":        battle.Teleported{},
	"fought":            battle.Fought{},
	"sabotaged":         battle.Sabotaged{},
	"sailed":            battle.Sailed{},
	"crashed":           battle.Crashed{},
	"course-flown":      battle.CourseFlown{},
	"targeted":          battle.Targeted{},
	"steered":           battle.Steered{},
	"jinked":            battle.Jinked{},
	"ooc-changed":       battle.OOCChanged{},
	"power-requested":   battle.PowerRequested{},
	"power-withdrawn":   battle.PowerWithdrawn{},
	"power-moved":       battle.PowerMoved{},
	"power-changed":     battle.PowerChanged{},
}

var eventNames = func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for name, event := range eventsByName {
		names[reflect.TypeOf(event)] = name
	}
	return names
}()

// storedEvent is an event as an object whose one key is its name.
type storedEvent struct{ battle.Event }

func (e storedEvent) MarshalJSON() ([]byte, error) {
	name, known := eventNames[reflect.TypeOf(e.Event)]
	if !known {
		return nil, fmt.Errorf("recording: the event %T has no name", e.Event)
	}
	return json.Marshal(map[string]battle.Event{name: e.Event})
}

func (e *storedEvent) UnmarshalJSON(data []byte) error {
	var named map[string]json.RawMessage
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	for name, fields := range named {
		if kind, known := eventsByName[name]; known && len(named) == 1 {
			event := reflect.New(reflect.TypeOf(kind))
			err := json.Unmarshal(fields, event.Interface())
			e.Event = event.Elem().Interface().(battle.Event)
			return err
		}
	}
	return fmt.Errorf("recording: unknown event %s", data)
}
