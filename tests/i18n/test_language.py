from string import Formatter

import pytest

from ginromi import Card, NotationError, parse_cards
from ginromi.i18n.language import Language
from ginromi.vocabulary import LANGUAGES
from scripts.messages import CATALOGUES, PACKAGE, read_catalogue, source_messages


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def first(message):
    return message if isinstance(message, str) else message[0]


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parts[-3])
def test_every_message_is_translated_and_compiled(path):
    wanted = {message.id for message in source_messages() if message.id}
    entries = [message for message in read_catalogue(path) if message.id]
    assert {message.id for message in entries} == wanted, "run make messages"
    language = Language(path.parts[-3])
    for message in entries:
        english, translated = first(message.id), first(message.string)
        assert translated, english
        assert not message.fuzzy, english
        # A language with one word for gin and römi spells it out, so that it can be inflected.
        needed = placeholders(english)
        assert placeholders(translated) in (needed, needed - {"gin"}), english
        if not message.pluralizable:
            assert language.gettext(english) == translated


def test_every_language_has_a_catalogue():
    assert {"en", *(path.parts[-3] for path in PACKAGE.rglob("*.po"))} == set(LANGUAGES)


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "hu_HU.UTF-8"}, "hu"),
        ({"LANG": "zz_ZZ.UTF-8"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "hu_HU"}, "hu"),
        ({"LANG": "hu_HU", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "de:hu:en"}, "hu"),
        ({"LANG": "Hungarian_Hungary.1250"}, "hu"),
    ],
)
def test_the_systems_language(environment, code, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert Language.of_system().code == code


@pytest.mark.parametrize(
    ("code", "number", "sign", "written"),
    [("en", 1234.56, "", "1234.6"), ("hu", -2.25, "+", "-2,2"), ("hu", -0.04, "+", "+0,0")],
)
def test_a_decimal_has_its_languages_separator_and_no_negative_zero(code, number, sign, written):
    assert Language(code).decimal(number, sign) == written


def test_a_refusal_names_the_card_in_words():
    with pytest.raises(NotationError) as refusal:
        parse_cards("QH QH")
    assert Language("hu").explain(refusal.value) == "kétszer szerepel: QH (kőr dáma)"
    assert Language("en").card_name(Card("TS")) == "10 of spades"
