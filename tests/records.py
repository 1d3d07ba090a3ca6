"""Short records whose outcome is plain."""


def farkle_pad(players=("Ann", "Bo"), turns=(10000, 0), ante=25):
    """As it stands, the first player wins 25 cents from the second."""
    events = [[None, "first 0"], *([None, f"turn {points}"] for points in turns)]
    game = {"format": 1, "game": "farkle", "mode": "pad"}
    return game | {"players": list(players), "rules": {"ante": ante}, "events": events}
