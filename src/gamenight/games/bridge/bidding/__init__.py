"""Bidding. `system.toml` is the system: it chooses a call, explains it, and says what it shows."""
