// Package ui is the game's immediate-mode widgets. A screen lays itself out anew in each
// frame, and every widget call both draws and answers:
//
//	if u.Button(bar.CutLeft(120), ui.Button{Label: u.T("launch")}) { launch() }
//
// Input arrives as one plain [Input] a frame, so tests need no window.
//
//   - Text: [UI.T], [UI.Label], [UI.Paragraph], [UI.Tooltip].
//   - Controls: [UI.Button], [UI.Choice], [UI.Toggle], [UI.Slider], [Field], [Menu].
//   - Containers: [UI.Panel], [Scroll], [UI.Dialog], [FilePicker].
//   - Figures: [UI.Meter], [UI.Pips], [UI.LineChart], [UI.BarChart].
//   - Widgets of your own: [UI.Area], [UI.Control], [UI.Surface] and [UI.TextInput] tell how a
//     rectangle is touched. Give them layout units, outside any Transform. What is drawn
//     later lies on top and takes the pointer.
//   - Keys: [UI.Pressed], [UI.Typed] and [UI.Shortcut] use a key up, so the first to ask wins.
//     Tab and the arrows, if nobody takes them, move the focus.
package ui
