"""Playing the cards: by rules of thumb, and by solving sampled deals."""
