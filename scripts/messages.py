"""Brings each language's catalogue in line with the messages in the source: `make messages`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from ginromi.vocabulary import LANGUAGES

PACKAGE = Path(__file__).parents[1] / "src" / "ginromi"
CATALOGUES = [PACKAGE / f"i18n/locale/{code}/LC_MESSAGES/ginromi.po" for code in LANGUAGES[1:]]

_ERRORS = ("Ginromi", "Notation", "IllegalMove", "Rules", "Record", "Bot", "Engine")
# These calls hold messages, in the arguments numbered here or else in the first.
_KEYWORDS: dict[str, tuple[int, ...] | None] = {
    "say": None,
    "warn": None,
    "text": None,
    "translatable": None,
    "translate": None,
    "_": None,
    "subcommand": (2,),
    "option": (2,),
    "number_option": (2,),
    "UsageError": None,
    "plural": (1, 2),
    **{f"{kind}Error": (2,) for kind in _ERRORS},
}


def source_messages() -> Catalog:
    messages = Catalog()
    for _, _, message, _, _ in extract_from_dir(PACKAGE, keywords=_KEYWORDS):
        messages.add(message)
    return messages


def read_catalogue(path: Path) -> Catalog:
    """Read a catalogue, or start an empty one with its language's plural rule."""
    if not path.exists():
        return Catalog(locale=path.parts[-3], project="ginromi", fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return read_po(file)


def main() -> None:
    for path in CATALOGUES:
        catalogue = read_catalogue(path)
        catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)
        missing = [each.id for each in catalogue if each.id and not any(each.string or "")]
        print(f"{path.relative_to(PACKAGE)}: {len(missing)} to translate", *missing, sep="\n  ")


if __name__ == "__main__":
    main()
