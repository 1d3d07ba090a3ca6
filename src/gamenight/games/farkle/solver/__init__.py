"""Two-player Farkle, solved for the chance to win. Scores and turn totals here are in `STEP`s."""
