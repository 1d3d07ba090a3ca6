"""What several games use, but that is no part of the protocol. It imports no game."""
