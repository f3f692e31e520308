"""The examples in the README and the docs are run."""

import doctest
import re
import shlex
from dataclasses import asdict, fields
from pathlib import Path

import pytest

import ginromi
from ginromi.cli.main import main
from ginromi.game.rules import PRESETS
from ginromi.server.process.limits import Limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
RULES_PAGES = ["rules.md", "rules.hu.md"]


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)


def rows(name, first_cell):
    lines = re.findall(rf"^\| ({first_cell}.*) \|$", read(name), re.MULTILINE)
    return [[cell.strip(" `") for cell in line.split("|")] for line in lines]


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "python")), {}, page.name, None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > failed == 0


@pytest.mark.parametrize("example", [block for page in PAGES for block in blocks(page, "console")])
def test_command_examples(example, capsys):
    command, _, output = example.partition("\n")
    assert main(shlex.split(command.removeprefix("$ ginromi"))) == 0
    assert capsys.readouterr().out == output


def test_the_record_example():
    (text,) = blocks("records.md", "ginromi")
    assert str(ginromi.Record.parse(text)) == text


@pytest.mark.parametrize("page", RULES_PAGES)
def test_the_worked_endings(page):
    upcards, outcomes = rows(page, "(?:Upcard|Felső lap:)"), []
    for heading, anna, bela in zip(upcards, rows(page, "Anna"), rows(page, "Béla"), strict=True):
        hands = (" ".join(row[1:3]) for row in (anna, bela))
        settled = ginromi.settle(ginromi.Rules(), heading[0].split()[-1], *hands, melds=anna[1])
        assert settled.points == tuple(int(row[3].replace("−", "-")) for row in (anna, bela))
        outcomes.append(settled.outcome)
    assert outcomes == ["gin", "knock", "undercut"]


@pytest.mark.parametrize("page", RULES_PAGES)
def test_the_table_of_presets(page):
    table = rows(page, "`")
    assert [row[0] for row in table] == [field.name for field in fields(ginromi.Rules)]
    for column, preset in enumerate(PRESETS, 2):
        options = ",".join(f"{row[0]}={row[column]}" for row in table)
        assert ginromi.Rules.parse(f"romi:{options}") == ginromi.Rules.preset(preset)


def test_the_table_of_limits():
    documented = {row[0]: int(row[1]) for row in rows("hosting.md", r"`\w+` \| \d")}
    assert documented == asdict(Limits())


def test_every_public_name_is_documented():
    names = [*ginromi.__all__, *ginromi.bots.__all__, *ginromi.coach.__all__]
    page = read("library.md")
    assert [name for name in names if not re.search(rf"`(bots\.|ginromi\.)?{name}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)#([^)]+)", read(page)):
        headings = re.findall(r"(?m)^#+ (.*)", read(page.parent / file if file else page))
        assert anchor in [
            re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
        ]
