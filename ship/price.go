package ship

// BotPrice is what one bot costs.
const BotPrice = 25

// framePrices is, by Size, what the frame costs that holds the modules. Size makes a ship both tougher
// and stronger, so the price grows faster than it does.
var framePrices = [MaxSize + 1]int{0, 0, 0, 80, 265, 340, 480, 720}

// FramePrice returns what the design's Size costs.
func (d *Design) FramePrice() int { return framePrices[min(d.Size(), MaxSize)] }

// Price returns what the design costs: its frame, its modules and its bots.
func (d *Design) Price() int {
	price := d.FramePrice() + BotPrice*d.Bots()
	for _, c := range d.Cells() {
		price += d.At(c).Price()
	}
	return price
}
