"""Makes the random ids of tables and players, and the secrets that open seats, tickets and pads."""

import secrets
from hashlib import sha256


def new_table_id() -> str:
    return secrets.token_urlsafe(9)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_player_id() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    # Secrets are long and random, so a plain hash is enough: there is nothing to guess.
    return sha256(secret.encode()).hexdigest()
