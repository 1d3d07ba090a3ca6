"""Tokens and codes. Only a token's hash is ever kept."""

import hashlib
import secrets
from collections.abc import Iterable

# No vowels, so that a code spells nothing, and no letters that are misread across a room.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 5
SHORTEST_TOKEN = 32

Keys = tuple[str, ...]
"""The hashes of the tokens that one device offered, in order."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    # A token is 192 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(token.encode()).hexdigest()


def keys_of(tokens: Iterable[str]) -> Keys:
    return tuple(map(key_of, tokens))


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def room_code(secret: str) -> str:
    """A night's code is all that it takes to read the night, so it is too long to guess."""
    number, letters = int(key_of(f"room {secret}"), 16), len(_CODE_LETTERS)
    return "".join(_CODE_LETTERS[number // letters**at % letters] for at in range(2 * CODE_LENGTH))
