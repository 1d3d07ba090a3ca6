"""Private. Live tables and the rooms that they are in: lobby, play, undo, presence and bots."""
