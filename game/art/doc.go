// Package art draws the game. A [Canvas] turns shapes, sprites and text into a [Frame] of
// triangles, which a window shows and a test can inspect; it needs no graphics device.
//
//   - To lay out a screen, cut up a [Rect].
//   - To draw plain things, use the Canvas's shapes. They are smooth at every zoom.
//   - To draw detailed things, describe a [Sprite] once, as a package variable. The canvas
//     bakes it into its atlas at whatever size it is seen.
//   - To give a sprite depth and light, paint it with package relief. For sparks and smoke, see package particle.
//   - To draw a world, call [Canvas.Save], [Canvas.Transform] and [Canvas.Clip], draw in
//     the world's units, and call [Canvas.Restore].
//
// Without a graphics card every pixel drawn costs time, and a sprite's pixel about three
// times a shape's: draw large areas as shapes, and only once.
package art
