"""Private. What all games share: the protocol, the log of events, options, chance and notation."""
