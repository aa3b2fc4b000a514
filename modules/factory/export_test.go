package factory

// Robot lets a test put a match into a state that would take rounds to reach.
func (m *Match) Robot(seat int) *Robot { return &m.robots[seat] }

// Deck is the cards that this round's deal has left over.
func (m *Match) Deck() []Card { return m.deck }
