"""May I's bots. Each sees one seat's view and keeps no memory of its own."""
