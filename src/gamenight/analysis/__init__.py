"""Private. Looking into games: replays, reviews, audits, simulations, and their workers."""
