import pickle
import random
from dataclasses import replace
from hashlib import sha256

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

from ginromi import Cards, Deal, GinromiError, IllegalMoveError, Rules, Standing, bots, rl
from ginromi.engine.convert import CARD
from ginromi.game.cards import DECK
from ginromi.game.rules import PRESETS
from ginromi.game.view import turns_without_a_draw
from tests.positions import any_rules, before_big_gin, seeds, wander


def same(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[key], other[key]) for key in one)


def cards_in(seen, plane):
    return Cards(DECK[index] for index in seen["observation"][rl.FIELDS[plane]].nonzero()[0])


def number(seen, name):
    return seen["observation"][rl.FIELDS[name]].item()


# It warns of any observation with a mask, except in PettingZoo's own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize("options", [{}, {"rules": "classic:deals=2", "match": True}])
def test_pettingzoos_own_checks(options):
    api_test(rl.env(**options, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: rl.env(**options), num_cycles=100)


def test_the_environment_is_made_by_name_as_stable_baselines_makes_it():
    env = gymnasium.make("ginromi/GinRomi-v0", render_mode="rgb_array")
    env.reset(seed=1)
    before = env.render()
    env.step(env.get_wrapper_attr("action_masks")().argmax())
    after = env.render()
    assert (before.shape, after.shape, after.dtype) == ((320, 640, 3), (320, 640, 3), np.uint8)
    assert (before != after).any()


@pytest.mark.parametrize("options", [{}, {"opponent": "expert", "match": True, "reward": "lead"}])
def test_gymnasiums_own_checks(options):
    check_env(rl.gym_env(**options))


@pytest.mark.parametrize("rules", ["romi:deals=4", "classic:deals=4,target=none"])
def test_the_rewards_of_a_match_add_up_to_its_final_totals(rules):
    env, bot = rl.env(rules, match=True, render_mode="ansi"), bots.create("greedy", 1)
    env.reset(seed=3)
    totals, showdowns = dict.fromkeys(env.agents, 0), dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        _, reward, ended, _, info = env.last()
        totals[agent] += reward
        showdowns[agent] += "hands" in info
        view = env.unwrapped.view(agent)
        assert f"(deadwood {view.layout.deadwood})" in env.render()
        for each in env.possible_agents:
            assert same(env.observe(each), rl.observe(env.view(each)))
        env.step(None if ended else rl.MOVES.index(bot.choose(view)))
    final = view.match.after(view.dealer, view.result.winner, view.result.points)
    assert (tuple(totals.values()), final.deals) == (final.final_totals, 4)
    assert min(totals.values()) != 0
    assert min(showdowns.values()) >= 4


def test_an_illegal_action_raises_for_two_seats_and_forfeits_for_one():
    env = rl.env()
    env.reset(seed=1)
    before = env.last()[0]
    for action, why in (1, "the upcard is on offer"), (107, "0 to 106"), (0.0, "0 to 106"):
        with pytest.raises(IllegalMoveError, match=why):
            env.step(action)
    assert same(env.last()[0], before)
    alone = gymnasium.make("ginromi/GinRomi-v0", opponent="random")
    alone.reset(seed=1)
    assert alone.step(106)[1:3] == (-125, True)
    match = rl.gym_env("oklahoma:deals=3", match=True)
    match.reset(seed=1)
    seen, reward, *_ = match.step(106)
    assert (reward, seen["action_mask"].any()) == (
        -3 * 2 * (Rules.parse("oklahoma").gin_bonus + 100),
        False,
    )
    match = rl.gym_env("classic:deals=2", match=True)
    match.reset(seed=1)
    assert match.step(106)[1] == -2 * (31 + 100 + 25) - 200
    many = gymnasium.make_vec("ginromi/GinRomi-v0", 3, opponent="random")
    many.reset(seed=1)
    _, rewards, ended, _, info = many.step([106, -1, 107])
    assert (rewards.tolist(), ended.all(), info["illegal"].all()) == ([-125] * 3, True, True)


@pytest.mark.parametrize("reward", ["points", "lead"])
def test_one_seat_is_rewarded_with_the_deals_points(reward):
    env, rewards = rl.gym_env(opponent="greedy", reward=reward), []
    for seed in range(6):
        (seen, _), ended = env.reset(seed=seed), False
        while not ended:
            assert np.array_equal(env.action_masks(), seen["action_mask"])
            seen, given, ended, _, info = env.step(seen["action_mask"].nonzero()[0][-1])
        mine, theirs = info["points"]
        rewards.append((given, mine - theirs * (reward == "lead")))
    assert all(given == wanted for given, wanted in rewards)
    assert any(given for given, _ in rewards)


@settings(max_examples=25)
@given(any_rules(), seeds)
def test_an_observation_has_the_whole_view_and_no_hidden_card(rules, seed):
    space, rng = rl.env(rules).observation_space("player_0"), random.Random(seed)
    deal = rng.choice(list(wander(Deal.shuffled(rules, seed), seed)))
    for seat in (0, 1):
        view, seen = deal.view(seat), rl.observe(deal.view(seat))
        assert space.contains(seen)
        assert (cards_in(seen, "hand"), cards_in(seen, "pile")) == (
            view.hand,
            view.discards.sorted(),
        )
        assert [rl.MOVES[at] for at in seen["action_mask"].nonzero()[0]] == [*view.legal_moves()]
        assert number(seen, "stock_count") == view.stock_count
        told = [
            ("draw", DECK[code - 108]) if code > 107 else (move.action, move.card)
            for code in seen["history"][seen["history"] > 0].tolist()
            for move in [rl.MOVES[min(code, 107) - 1]]
        ]
        assert told == [
            (each.move.action, each.card if each.move.action != "take" else None)
            for each in view.history
        ]
        hidden = rng.sample([*deal.stock, *deal.hands[1 - seat]], k=len(deal.stock) + 10)
        hands = [deal.hands[seat], Cards(hidden[:10])][:: 1 - 2 * seat]
        other = replace(deal, hands=tuple(hands), stock=Cards(hidden[10:]), deck=deal.deck)
        assert same(rl.observe(other.view(seat)), seen)


def test_one_observation_space_fits_all_rules():
    spaces = [rl.gym_env(rules, match=True).observation_space for rules in PRESETS]
    spaces += [rl.env("classic").observation_space("player_0")]
    spaces += [rl.vector_env(2, "gin:knock_limit=3").single_observation_space]
    assert all(each == spaces[0] for each in spaces)
    assert spaces[0]["observation"].shape == (max(at.stop for at in rl.FIELDS.values()),) == (505,)


def test_the_fields_of_classic_gin_are_followed_by_those_of_the_house_rules():
    seen = rl.observe(before_big_gin("classic").view(0, Standing("classic", wins=(2, 1))))
    assert [number(seen, name) for name in rl.CLASSIC_FIELDS] == [1, 31, 100, 25, 100, 2, 1]
    house_rules = ["winner_deals", "ace_limit", "gin_boxes", "undercut_boxes"]
    assert list(rl.FIELDS)[-11:] == [*rl.CLASSIC_FIELDS, *house_rules]
    assert seen["observation"][-4:].tolist() == [0] * 4
    rules = "classic:next_dealer=winner,ace_limit=1,gin_boxes=2,undercut_boxes=3"
    seen = rl.observe(before_big_gin(rules).view(0, Standing(rules)))
    assert seen["observation"][-4:].tolist() == [1, 1, 2, 3]


@pytest.mark.parametrize(
    ("rules", "length", "released"),
    [
        ("romi", 494, "a60bc9fa29f8"),
        ("gin", 494, "eb1ad2198550"),
        ("oklahoma", 494, "e769c2fa2e31"),
        ("classic", 501, "35cd7d2b512e"),
    ],
)
def test_a_slice_is_the_observation_that_an_older_policy_was_trained_on(rules, length, released):
    """`released` is the hash of these observations from when they had that length."""
    digest = sha256()
    for deal in wander(Deal.shuffled(rules, 1), 1):
        seen = rl.observe(deal.view(0, Standing(rules, (40, -5), 3, deal.dealer, (2, 1))))
        digest.update(seen["observation"][..., :length].tobytes())
    assert digest.hexdigest()[:12] == released


def test_an_episode_pays_a_big_gin_and_shows_what_the_rules_do():
    env, bot = rl.env("classic:knock_limit=0"), bots.create("simple", 1)
    for seed in range(200):
        env.reset(seed=seed)
        while not (view := env.view(env.agent_selection)).result:
            env.step(rl.MOVES.index(bot.choose(view)))
        if view.result.big_gin:
            break
    assert view.result.big_gin
    assert tuple(env.rewards.values()) == view.result.points
    for agent in env.possible_agents:
        assert same(env.observe(agent), rl.observe(env.view(agent)))


def test_the_longest_possible_deal_just_fits_the_history():
    deal = Deal.shuffled(seed=1)
    while deal.result is None:
        moves = deal.legal_moves()
        stalls = deal.phase == "last_offer" or turns_without_a_draw(deal.view(0)) < 29
        deal = deal.play(moves[0] if stalls or deal.phase == "discard" else moves[-1])
    assert rl.observe(deal.view(0))["history"][-3] > 0


@pytest.mark.parametrize(
    ("opponent", "rules"),
    [
        (None, "romi"),
        ("random", "gin:knock_limit=10,return_taken=no"),
        ("simple", "oklahoma"),
        ("simple", "romi"),
        ("random", "classic"),
        ("expert:rollouts=0", "romi"),
    ],
)
def test_the_vector_environment_shows_and_scores_what_the_rules_do(opponent, rules):
    count, rules, rng = 6, Rules.parse(rules), random.Random(1)
    env, greedy = rl.vector_env(count, rules, opponent=opponent), bots.create("greedy", 1)
    (seen, info), rewards, ended = env.reset(seed=1), np.zeros(count), np.zeros(count, bool)
    twins, outcomes = [None] * count, []
    expert = opponent and "expert" in opponent and bots.create(opponent)
    for _ in range(150):
        assert env.observation_space.contains(seen)
        actions = []
        for at, record in enumerate(env._batch._state.deals):
            deck, seat = [CARD[each] for each in record["deck"]], info["seat"][at]
            deal = twins[at] or Deal.from_deck(deck, rules, int(record["dealer"]))
            for code in seen["history"][at][
                len(deal.history) : env._batch._state.lengths[at]
            ].tolist():
                move = rl.MOVES[code - 1 if code < 108 else 1]
                if expert and deal.turn == 1:
                    assert move == expert.choose(deal.view(1))
                # The two break ties between discards differently, but must take the same cards.
                if opponent == "simple" and deal.turn == 1 and deal.phase != "discard":
                    assert move == bots.create("simple", 1).choose(deal.view(1))
                deal = deal.play(move)
            assert same(
                {name: rows[at] for name, rows in seen.items()}, rl.observe(deal.view(seat))
            )
            assert ended[at] == bool(deal.result)
            points = deal.result.points if deal.result else (0, 0)
            assert (tuple(info["points"][at]), rewards[at]) == (points, points[seat])
            outcomes += [deal.result.outcome] if deal.result else []
            twins[at], moves = None if deal.result else deal, deal.legal_moves()
            move = moves and (rng.choice(moves) if at % 2 else greedy.choose(deal.view(seat)))
            actions.append(rl.MOVES.index(move) if move else 0)
        seen, rewards, ended, _, info = env.step(actions)
    assert len(outcomes) > count
    assert "knock" in outcomes


def test_an_environment_can_be_copied_and_says_when_it_needs_a_reset():
    for env in (rl.env(), rl.gym_env()):
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)
    env = rl.env()
    env.reset(seed=1)
    twin, before = pickle.loads(pickle.dumps(env)), env.last()[0]
    env.step(0)
    assert same(twin.last()[0], before)
    twin.step(0)
    assert same(twin.last()[0], env.last()[0])


def test_a_seed_repeats_the_vector_environment():
    env = rl.vector_env(4)
    first, other, again = (env.reset(seed=seed)[0] for seed in (1, 2, 1))
    assert (same(first, again), same(first, other)) == (True, False)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: rl.env("romi:target=none,deals=none", match=True), "never ends"),
        (lambda: rl.env(render_mode="video"), "render_mode cannot be"),
        (lambda: rl.gym_env(opponent="oracle"), "opponent cannot be"),
        (lambda: rl.vector_env(4, opponent="hard"), "it takes None, random, simple, expert:"),
        (lambda: rl.vector_env(0), "num_envs must be"),
    ],
)
def test_bad_options_are_refused_by_name(make, why):
    with pytest.raises(GinromiError, match=why):
        make()
