from collections import Counter

import pytest

from ginromi import Deal, Shuffle
from ginromi.game.shuffle import _below, fresh_bot_seed
from tests.positions import cases


@pytest.mark.parametrize("vector", cases("shuffles"))
def test_the_published_vectors(vector):
    added = tuple(part and bytes.fromhex(part) for part in vector["added"])
    shuffle = Shuffle(bytes.fromhex(vector["secret"]), added)
    deck, dealer = shuffle.deck_and_dealer()
    assert (str(deck), dealer) == (vector["deck"], vector["dealer"])
    assert shuffle.commitment.hex() == vector["commitment"]


@pytest.mark.parametrize("bound", range(2, 53))
def test_every_number_is_equally_likely(bound):
    stream, picks = iter([*range(255, -1, -1)]), Counter()
    for _ in range(256 - 256 % bound):
        picks[_below(bound, stream)] += 1
    assert picks == dict.fromkeys(range(bound), 256 // bound)
    assert next(stream, None) is None


def test_every_card_lands_everywhere_evenly():
    shuffles = [Shuffle.fresh(seed).deck_and_dealer() for seed in range(5200)]
    seen = Counter(pair for deck, _ in shuffles for pair in enumerate(deck))
    chi_square = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert len(seen) == 52 * 52
    assert abs(chi_square - 52 * 51) < 4 * 74  # Four standard deviations.
    assert abs(sum(dealer for _, dealer in shuffles) - 2600) < 4 * 36


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert Deal.shuffled(seed=0) == Deal.shuffled(seed=0) != Deal.shuffled(seed=1)
    assert Deal.shuffled().deck != Deal.shuffled().deck


def test_without_a_seed_secrets_come_from_the_operating_system(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: b"\7" * size)
    assert Deal.shuffled().shuffle.secret == b"\7" * 32
    assert fresh_bot_seed(None, 1) == int.from_bytes(b"\7" * 8)


def test_a_bots_seed_is_no_part_of_a_deals_secret():
    assert fresh_bot_seed(5, 1).to_bytes(8) not in Shuffle.fresh(5, 1).secret


def test_a_secret_is_32_bytes_and_never_printed():
    assert repr(Shuffle.fresh()) == "Shuffle()"
    with pytest.raises(ValueError, match="32 bytes, not 5"):
        Shuffle(b"short")
