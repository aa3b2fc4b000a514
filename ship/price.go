package ship

// Price returns what one bot of the role costs.
func (r Role) Price() int {
	return [Roles]int{Command: 15, Engineering: 55, Science: 25, Security: 40}[r]
}

// framePrices is, by Size, what the frame costs that holds the modules. Size makes a ship both tougher
// and stronger, so the price grows faster than it does.
var framePrices = [MaxSize + 1]int{0, 0, 0, 200, 600, 720, 960, 1200}

// FramePrice returns what the design's Size costs.
func (d *Design) FramePrice() int { return framePrices[min(d.Size(), MaxSize)] }

// Price returns what the design costs: its frame, its modules and its bots.
func (d *Design) Price() int {
	price := d.FramePrice()
	for role, bots := range d.Roster() {
		price += bots * Role(role).Price()
	}
	for _, c := range d.Cells() {
		price += d.At(c).Price()
	}
	return price
}
