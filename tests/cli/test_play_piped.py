import os
import shlex
import subprocess
import sys

import pytest

from ginromi import Match, Player, Record, Rules, bots
from ginromi.cli.paths import data_folder
from ginromi.cli.saves import Autosaver
from ginromi.game.shuffle import fresh_bot_seed
from tests.positions import before_big_gin, stacked

KNOCKER = "AS 2S 3S 4H 4D 4C 9C TC JC 5D"
DEFENDER = "6H 8H TH KC KD KS KH 8S 4S 2D"
HUNGARIAN = {"take": "f", "draw": "h", "pass": "p", "discard": "eldob", "knock": "kopog"}


def seeded_match(seed, rules=None):
    """The match that `play --seed` gives if the person plays like `simple`, and what they type."""
    players = [bots.create("simple", seed=0), bots.create("medium", seed=fresh_bot_seed(seed, 1))]
    match, typed = Match(rules or Rules()), []
    while match.result is None:
        if match.between_deals:
            match = match.next_deal(seed)
            continue
        move = players[match.turn].choose(match.view(match.turn))
        typed += [f"{move}\n"] * (match.turn == 0)
        match = match.play(move)
    return match, typed


def saved_deal(save, upcard="7H", draws="9D", hand=KNOCKER, names=("Anna", "Béla")):
    deal = stacked(hand, DEFENDER, upcard, draws)
    Record(Match().with_deal(deal), tuple(map(Player, names))).save(save)
    return "play", "--resume", save


def test_a_whole_match_in_english(ginromi, save):
    match, typed = seeded_match(5)
    result = ginromi("play", "--seed", 5, "--save", save, typed="".join(typed))
    assert (result.status, Record.load(save).match) == (0, match)
    assert result.out.count("This deal:") + result.out.count("Void deal") == len(match.deals)
    assert "wins the match" in result.out
    assert "Press Enter" not in result.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_whole_match_in_hungarian(ginromi, save, encoding):
    match, lines = seeded_match(6, Rules.preset("gin", target=30))
    typed = "".join(lines).replace("H\n", " kőr\n").replace("\n", "\r\n")
    for english, hungarian in HUNGARIAN.items():
        typed = typed.replace(english, hungarian)
    arguments = "--seed", 6, "--rules", "gin:target=30", "--save", save, "--lang", "hu"
    result = ginromi("play", *arguments, typed=typed.encode(encoding))
    assert Record.load(save).match == match
    assert "nyerte a mérkőzést" in result.out


def test_stopping_anywhere_and_resuming_gives_the_same_match(ginromi, save):
    match, typed = seeded_match(7)
    assert ginromi("play", "--seed", 7, "--save", save).status == 0
    for start in range(0, len(typed), 9):
        moves = "".join(typed[start : start + 9])
        assert ginromi("play", "--resume", "--save", save, "--seed", 7, typed=moves).status == 0
    assert Record.load(save).match == match


def test_resume_finds_the_latest_unfinished_match(ginromi):
    for name in ("Older", "Newer"):
        ginromi("play", "--name", name, "--seed", 5, typed=seeded_match(5)[1][0])
    ginromi("play", "--name", "Done", typed="resign\n")
    ginromi("play", "--name", "Untouched")
    (data_folder() / "matches" / "empty.ginromi").touch()
    out = ginromi("play", "--resume").out
    assert "empty.ginromi: line 1" in out
    assert "Newer against Medium" in out


def test_the_printed_command_resumes_in_the_same_language(ginromi, save):
    command = ginromi("play", "--save", save, "--lang", "hu").out.splitlines()[-1]
    resumed = subprocess.run(shlex.split(command), input=b"", capture_output=True, check=True)
    assert "Kopogási határ" in resumed.stdout.decode()


def test_a_save_that_another_game_has_changed_is_left_alone(ginromi, save):
    command = saved_deal(save)
    saver, before = Autosaver(save), Record.load(save)
    ginromi(*command, typed="p\n")
    with pytest.raises(ValueError, match="has changed the file"):
        saver.save(before)
    assert len(Record.load(save).match.deal.history) == 1


def test_a_turn_shows_all_that_a_player_needs(ginromi, save):
    out = ginromi(*saved_deal(save), typed="t\n5d\nd\n2d\nd\n").out
    last = out[out.rindex("Score:") :]
    for shown in (
        "Score: Anna 0, Béla 0",
        "Last move of Béla: Drew from the stock. Discarded 2♦.",
        "Upcard: 7♥   Knock limit: 7",
        "Top discard: 2♦   Stock: 29",
        "[4♣ 4♦ 4♥]  [9♣ 10♣ J♣]  [A♠ 2♠ 3♠]  A♣ 7♥",
        "Deadwood: 8   After the best discard: 1",
        "You can knock: k 7h (1), k ac (7)",
    ):
        assert shown in last


def test_a_bad_move_is_explained_and_asked_again(ginromi, save):
    typed = "d\nxyzzy\n\n?\n" + "x" * 50_000 + "\np\np\nd\nk 5d\nk 9d\n"
    out = ginromi(*saved_deal(save), typed=typed).out
    for why in (
        "The upcard is on offer: take it or pass.",
        '"xyzzy" is not a move.',
        "The ace counts 1 and is always low",
        "The text is longer than 2000 characters.",
        "9 deadwood is over this deal's limit of 7.",
        "Anna knocks with 5.",
    ):
        assert why in out


def test_in_hungarian_a_bare_t_plays_nothing(ginromi, save):
    assert "félreérthető" in ginromi(*saved_deal(save), "--lang", "hu", typed="t\n").out
    assert Record.load(save).match.deal.history == ()


def test_the_knocker_can_list_and_choose_a_layout(ginromi, save):
    command = saved_deal(save, upcard="QD", hand="5H 5C 5D 4H 4C 4D 3H 3C 3D AS")
    runs = "3C 4C 5C / 3D 4D 5D / 3H 4H 5H"
    out = ginromi(*command, typed=f"t\nlayouts qd\nk qd: {runs}\n").out
    assert "There is a choice of melds: layouts qd" in out
    assert f"k QD: {runs}" in out
    assert f"0: knock QD: {runs}" in save.read_text(encoding="utf-8")


def test_a_pipe_is_never_asked_to_confirm(ginromi, save):
    result = ginromi(*saved_deal(save, upcard="QC"), typed="t\n5d\nresign\n")
    assert "Römi! Type gin 5d" in result.out
    assert "(y/n)" not in result.out
    assert Record.load(save).match.result.winner == 0


def saved_under(save, rules):
    deal = before_big_gin(rules)
    Record(Match(deal.rules).with_deal(deal), (Player("Anna"), Player("Béla"))).save(save)
    return "play", "--resume", save


@pytest.mark.parametrize("typed", ["gin as", "gin", "Big gin!", "nagy römi"])
def test_a_classic_match_explains_its_big_gin_and_its_end(ginromi, save, typed):
    out = ginromi(*saved_under(save, "classic:target=40"), typed=f"t\n?\n{typed}\n").out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert "Anna +31 for big gin" in lines
    start = lines.index("Score: Anna 46, Béla 0")
    assert lines[start : start + 5] == [
        "Score: Anna 46, Béla 0",
        "Anna +100 game bonus, for winning the match",
        "Anna +100 shutout bonus, for winning every deal",
        "Anna +25 box bonus, for the deals won: 1 x 25",
        "Final score: Anna 271, Béla 0",
    ]
    assert "römi" not in out.replace("Gin römi", "").replace(typed, "").lower()


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("last_offer=no", "or the last discard"),
        ("knock_limit=0", "You may knock"),
        ("knock_limit=7", "The upcard sets the knock limit."),
        ("scoring=debit", "The winner gets the difference."),
        ("spades_double=no", "A spade upcard doubles the points."),
        ("target=none", "Bonuses at the end"),
    ],
)
def test_the_help_and_the_heading_follow_the_rules(ginromi, save, change, line):
    usual, changed = (
        ginromi(*saved_under(save, f"oklahoma:box_bonus=5,{each}"), typed="?\n").out
        for each in ("", change)
    )
    assert (line in usual, line in changed) == (True, False)


def test_a_void_deal_lays_both_hands_out(ginromi, save):
    out = ginromi(*saved_deal(save), typed="t\n7h\n" * 30).out
    ending = out[out.index("Void deal: thirty turns") :]
    assert "[A♠ 2♠ 3♠]  5♦" in ending
    assert "[K♣ K♦ K♥ K♠]" in ending


def test_a_save_is_never_overwritten_or_changed_by_flags(ginromi, save):
    command, before = saved_deal(save), save.read_bytes()
    assert "the file exists" in ginromi("play", "--save", save).err
    assert "keeps its own rules" in ginromi(*command, "--rules", "gin").err
    assert "keeps its own rules" in ginromi(*command, "--bot", "simple").err
    assert ginromi(*command, "--rules", "romi", "--name", "anna").status == 0
    assert save.read_bytes() == before


def test_a_record_can_name_only_a_built_in_bot(ginromi, save):
    Record(Match(), (Player("A"), Player("os:system", bot=True))).save(save)
    assert ginromi("play", "--resume", save).status == 2


def test_names_stay_text(ginromi, save):
    name = "[red]{x}[/] :smile: %s"
    assert f"{name} against" in ginromi("play", "--name", name, "--save", save).out


@pytest.mark.parametrize(("encoding", "word"), [("ascii", "Kulonallo"), ("cp852", "Különálló")])
def test_a_console_without_unicode(save, encoding, word):
    result = subprocess.run(
        [sys.executable, "-m", "ginromi", *saved_deal(save), "--lang", "hu"],
        input=b"f\nxx\nk 7h\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        check=True,
    )
    out = result.stdout.decode(encoding)
    assert "[4C 4D 4H]  [9C 10C JC]  [AS 2S 3S]  5D" in out
    assert word in out
    assert "?" not in out.replace("?: s", "").replace("dobod el?", "")


@pytest.mark.parametrize("option", ["--name", "--friend"])
def test_a_name_that_shows_nothing_is_refused(ginromi, option):
    status, _, err = ginromi("play", option, "\u3164")
    assert (status, err) == (2, "ginromi: a name must have a character that can be seen\n")
    assert ginromi("serve", "--bot", "\u3164=simple").status == 2
