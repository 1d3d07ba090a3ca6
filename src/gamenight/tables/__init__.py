"""Private. Live tables: seats and tokens, bots and timers, and the store that keeps them."""
