"""Answering a claim."""

from gamenight.games.bridge.view import BridgeView


def answer(view: BridgeView) -> str:
    return "reject"
