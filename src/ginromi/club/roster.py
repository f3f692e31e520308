"""Holds a club's members. Results name a member by id, so they outlast a change of name."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginromi.game.errors import GinromiError, quote
from ginromi.i18n.accents import without_accents
from ginromi.notation.players import MAX_NAME_LENGTH

from .evening import GoneError

MOST_MEMBERS = 500


class Member(NamedTuple):
    id: int
    name: str
    guest: bool = False
    former: bool = False
    """A former member keeps their results, but is no longer offered for an evening."""


@dataclass(frozen=True, slots=True)
class Roster:
    members: tuple[Member, ...] = ()

    def __getitem__(self, member_id: int) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise GoneError

    def known(self, ids: Sequence[int]) -> Sequence[int]:
        """Return these ids, after checking that each is a member's."""
        if not {each.id for each in self.members}.issuperset(ids):
            raise GoneError
        return ids

    def match(self, names: Iterable[str]) -> list[tuple[str, Member | None]]:
        """Give each name with the member who has it, if any.

        A name that comes twice means two people, so the second is looked for as `Anna (2)`. Accents
        and a remark in brackets are overlooked, where that leaves only one member to be meant.
        """
        exact = {name_key(each.name): each for each in self.members}
        found = {name: exact.get(name_key(name)) for name in Roster().distinct(names)}
        others = defaultdict(list)
        for member in set(self.members).difference(found.values()):
            others[_loose_key(member.name)].append(member)
        for name in [name for name, member in found.items() if not member]:
            if len(alike := others[_loose_key(name)]) == 1:
                found[name] = alike.pop()
        return list(found.items())

    def distinct(self, names: Iterable[str]) -> list[str]:
        """Return these names for new members, each numbered if somebody has it already."""
        taken, found = {name_key(each.name) for each in self.members}, []
        for name in names:
            found.append(_told_apart(name, taken))
            taken.add(name_key(found[-1]))
        return found

    def check_free(self, name: str, member_id: int) -> None:
        others = (each for each in self.members if each.id != member_id)
        if other := next((each for each in others if name_key(each.name) == name_key(name)), None):
            raise GinromiError(
                "name_taken",
                'somebody is called "{name}" already; add a nickname to tell them apart',
                name=quote(other.name),
            )

    def with_new(self, names: Iterable[str], guest: bool, ids: Iterator[int]) -> "Roster":
        members = (*self.members, *(Member(next(ids), name, guest) for name in names))
        check_size(len(members))
        return Roster(members)

    def with_member(self, member: Member) -> "Roster":
        old = self[member.id]
        return Roster(tuple(member if each is old else each for each in self.members))

    def without(self, member_id: int) -> "Roster":
        old = self[member_id]
        return Roster(tuple(each for each in self.members if each is not old))


def check_size(members: int) -> None:
    if members > MOST_MEMBERS:
        raise GinromiError("club_full", "a club takes {limit} people", limit=MOST_MEMBERS)


def name_key(name: str) -> str:
    """Return what two names share if nobody could tell them apart."""
    return name.casefold()


def _loose_key(name: str) -> str:
    return name_key(without_accents(re.sub(r" \(\D.*", "", name)))


def _told_apart(name: str, taken: Container[str]) -> str:
    """Return the name, or `Anna (2)` if its key is taken."""
    found, number = name, 1
    while name_key(found) in taken:
        number += 1
        suffix = f" ({number})"
        found = name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
    return found
