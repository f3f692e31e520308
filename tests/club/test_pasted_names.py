import pytest

from ginromi import GinromiError
from ginromi.club.pasted import read_names
from ginromi.club.roster import Roster

THREE = ["Kiss Anna", "Nagy Béla", "Ősz Cili"]


@pytest.mark.parametrize(
    "text",
    [
        "Kiss Anna\nNagy Béla\nŐsz Cili",
        "\ufeff  Kiss\u00a0 Anna \r\n\r\nNagy Be\u0301la\r\nŐsz Cili\r\n\r\n",
        "Kiss Anna\rNagy Béla\u2028Ősz Cili",
        "1. Kiss Anna\n2.Nagy Béla\n10) Ősz Cili\n11.",
        "1 Kiss Anna\n2 Nagy Béla\n3 Ősz Cili\n4",
        "#1 Kiss Anna\n(2) Nagy Béla\n3 – Ősz Cili",
        "1.\u2060 \u2060Kiss Anna\n2.\u2060 \u2060Nagy Béla\n\u200e3. Ősz Cili",
        "- Kiss Anna\n• Nagy Béla\n* Ősz Cili",
        "Sorszám\tNév\n1\tKiss Anna\n2\tNagy Béla\n3\tŐsz Cili\n",
        "Last name\tFirst name\nKiss\tAnna\nNagy\tBéla\nŐsz\tCili",
        'Name\n"Kiss Anna"\n"Nagy Béla"\n"Ősz Cili"',
        "Kiss Anna, Nagy Béla, Ősz Cili",
        "Kiss Anna; Nagy Béla; Ősz Cili;",
        "Kiss Anna,\nNagy Béla,\nŐsz Cili",
        "Ma jönnek: Kiss Anna, Nagy Béla és Ősz Cili",
        "Coming tonight:\nKiss Anna, Nagy Béla, and Ősz Cili",
        "Jönnek: 1. Kiss Anna 2. Nagy Béla 3. Ősz Cili",
        "Kiss Anna\tNagy Béla\tŐsz Cili",
        "Kiss Anna, Nagy Béla,\nŐsz Cili",
        "Kiss Anna, Nagy Béla és Ősz Cili.",
        "Jönnek: Kiss Anna és Nagy Béla és Ősz Cili",
        "Sziasztok, csütörtökön 18:00-kor a szokott helyen találkozunk a klubban!\n"
        "1., Kiss Anna\n2., Nagy Béla\n3., Ősz Cili\nKöszi, Feri",
        "1;Kiss Anna\n2;Nagy Béla\n3;Ősz Cili",
        "1️⃣ Kiss Anna\n2️⃣ Nagy Béla ✅\nc) Ősz Cili",
        "Résztvevők\n👉 Kiss Anna\n@Nagy Béla\nŐsz Cili 👍🏻",
        "[2026. 12. 31. 18:03] Feri: Kiss Anna\nNagy Béla\nŐsz Cili",
        "Játékos neve\nKiss Anna\t+36 20 123 4567\nNagy Béla\tbela@example.org\nŐsz Cili",
    ],
)
def test_a_list_gives_the_same_names_however_it_was_pasted(text):
    assert read_names(text) == THREE


@pytest.mark.parametrize(
    "names",
    [
        ["Smith, John", "Jones, Mary"],
        ["Dr. Kovács-Tóth Éva", "ifj. Szabó Pál", "O'Brien"],
        ["007", "50 Cent", "Anna", "Béla 2", "Cili :)"],
        ["=A1", "<b>Anna</b>", 'Pál "Pali" Nagy', "👩‍🦰"],
        ["Név"],
    ],
)
def test_what_belongs_to_a_name_stays(names):
    assert read_names("\n".join(names)) == names


def test_a_remark_in_brackets_is_not_split_and_does_not_hide_a_member():
    pasted = read_names("Anna (késik, 7-re jön), Bela, ANNA")
    assert pasted == ["Anna (késik, 7-re jön)", "Bela", "ANNA"]
    roster = Roster().with_new(["Anna", "Béla"], False, iter([1, 2]))
    assert [each and each.id for _, each in roster.match(pasted[:2])] == [1, 2]
    assert [each and each.id for _, each in roster.match(pasted)] == [None, 2, 1]


def test_a_line_that_is_too_long_for_a_name_is_refused_by_its_beginning():
    with pytest.raises(GinromiError, match=r'"Sziasztok! A jövő.*40 characters'):
        read_names("Anna\nSziasztok! A jövő héten a szokott helyen találkozunk\nBéla")


def test_two_people_of_one_name_are_told_apart():
    roster = Roster().with_new(["Anna", "Anna (2)"], False, iter([1, 2]))
    assert roster.distinct(["anna", "Béla", "BÉLA"]) == ["anna (3)", "Béla", "BÉLA (2)"]
    assert Roster().distinct(["A" * 40] * 2) == ["A" * 40, "A" * 36 + " (2)"]
    found = roster.match(["anna", "Anna", "Anna"])
    assert [(name, each and each.id) for name, each in found] == [
        ("anna", 1),
        ("Anna (2)", 2),
        ("Anna (3)", None),
    ]
