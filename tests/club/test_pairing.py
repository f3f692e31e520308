import random
from collections import Counter
from itertools import combinations

import pytest

import ginromi
from ginromi import GinromiError
from ginromi.club import pair
from ginromi.club.matching import largest_matching


def people(count):
    return [f"Tag {number}" for number in range(count)]


def meetings(rounds):
    return Counter(frozenset(both) for pairs in rounds for both in pairs)


def left_out(present, pairs):
    paired = [name for both in pairs for name in both]
    assert len(paired) == len(set(paired)) == len(present) // 2 * 2
    assert set(paired) <= set(present)
    return next(iter(set(present) - set(paired)), None)


def most_pairs(vertices, allowed):
    """Count the pairs of a largest matching, by trying them all."""
    if len(vertices) < 2:
        return 0
    first, *rest = vertices
    with_first = (
        1 + most_pairs([each for each in rest if each != other], allowed)
        for other in rest
        if frozenset((first, other)) in allowed
    )
    return max([most_pairs(rest, allowed), *with_first])


def test_a_largest_matching_is_found_in_any_graph():
    rng = random.Random(1)
    for _ in range(1500):
        vertices, density = list(range(rng.randint(2, 11))), rng.uniform(0.15, 0.5)
        edges = {frozenset(each) for each in combinations(vertices, 2) if rng.random() < density}
        graph = {one: {each for each in vertices if {one, each} in edges} for one in vertices}
        mates = largest_matching(graph, {}, rng)
        assert all(mates[other] == one and other in graph[one] for one, other in mates.items())
        assert len(mates) == 2 * most_pairs(vertices, edges)


@pytest.mark.parametrize("count", [*range(2, 25), 33, 63, 64])
def test_a_whole_round_robin_has_no_repeat_and_everybody_sits_out_once(count):
    for seed in range(10 if count <= 14 else 1):
        present, rounds, rng = people(count), [], random.Random(seed)
        for _ in range(count - 1 + count % 2):
            rng.shuffle(present)
            rounds.append(pair(present, rounds, seed=seed))
        assert meetings(rounds) == Counter(map(frozenset, combinations(present, 2)))
        sitters = [left_out(present, pairs) for pairs in rounds]
        assert count % 2 == 0 or sorted(sitters) == sorted(present)


def test_a_round_that_would_leave_two_triangles_is_avoided():
    # A third round between ABC and DEF would leave each of those to play among themselves.
    rounds = [[("A", "D"), ("B", "E"), ("C", "F")], [("A", "E"), ("B", "F"), ("C", "D")]]
    for seed in range(50):
        played = list(rounds)
        for _ in range(3):
            played.append(pair("ABCDEF", played, seed=seed))
        assert set(meetings(played).values()) == {1}


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_after_a_round_robin_a_second_begins_and_nobody_meets_twice_running(count):
    length = count - 1 + count % 2
    for seed in range(20):
        present, rounds = people(count), []
        for _ in range(2 * length):
            pairs = pair(present, rounds, seed=seed)
            assert not meetings([pairs]) & meetings(rounds[-1:])
            rounds.append(pairs)
        assert set(meetings(rounds).values()) == {2}


def test_as_people_come_and_go_byes_stay_fair_and_repeats_are_as_few_as_can_be():
    rng = random.Random(2)
    for seed in range(150):
        everybody, rounds, sat_out = people(9), [], Counter()
        present = set(rng.sample(everybody, 6))
        for _ in range(7):
            present ^= set(rng.sample(everybody, rng.choice([0, 1, 1, 2])))
            if len(present) < 2:
                continue
            pairs = pair(present, rounds, sat_out=sat_out, seed=seed)
            sitter, met = left_out(present, pairs), meetings(rounds)
            least = min(sat_out[each] for each in present)
            may_sit = [each for each in present if sat_out[each] == least] if sitter else [None]
            unmet = {frozenset(each) for each in combinations(present, 2)} - met.keys()
            best = max(most_pairs(sorted(present - {each}), unmet) for each in may_sit)
            assert sitter in may_sit
            assert sum(frozenset(both) in unmet for both in pairs) == best
            rounds.append(pairs)
            sat_out[sitter] += 1


def test_a_latecomer_plays_at_once_and_sits_out_before_anybody_does_so_twice():
    for seed in range(20):
        present, rounds, sitters = people(5), [], []
        for number in range(7):
            present += ["Késő", "Későbbi"] if number == 2 else []
            rounds.append(pair(present, rounds, seed=seed))
            sitters.append(left_out(present, rounds[-1]))
        assert sitters[2] in people(5)
        assert sorted(sitters) == sorted(present)


def test_the_seed_decides_the_draw_and_the_order_of_the_names_does_not():
    present = people(12)
    assert ginromi.club.pair(present, []) == pair(reversed(present), [])
    assert len({frozenset(meetings([pair(present, seed=seed)])) for seed in range(10)}) == 10


def test_too_few_make_no_pair_and_too_many_or_a_doubled_name_are_refused():
    assert pair([], []) == pair(["Anna"], []) == []
    with pytest.raises(GinromiError, match="an evening takes 64 people"):
        pair(people(65), [])
    with pytest.raises(GinromiError, match='"Anna" is present twice'):
        pair(["Anna", "Béla", "Anna"], [])
