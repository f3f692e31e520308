"""Holds a club's members. Results name a member by id, so they outlast a change of name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginromi.game.errors import GinromiError, quote

from .evening import GoneError
from .names import name_key, told_apart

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

    def named(self, name: str) -> Member | None:
        return next((each for each in self.members if name_key(each.name) == name_key(name)), None)

    def known(self, ids: Sequence[int]) -> Sequence[int]:
        """Return these ids, after checking that each is a member's."""
        if not {each.id for each in self.members}.issuperset(ids):
            raise GoneError
        return ids

    def match(self, names: Iterable[str]) -> list[tuple[str, Member | None]]:
        """Give each name with the member who has it, if any.

        A name that comes twice means two people, so the second is looked for as `Anna (2)`.
        """
        return [(name, self.named(name)) for name in Roster().distinct(names)]

    def distinct(self, names: Iterable[str]) -> list[str]:
        """Return these names for new members, each numbered if somebody has it already."""
        taken, found = {name_key(each.name) for each in self.members}, []
        for name in names:
            found.append(told_apart(name, taken))
            taken.add(name_key(found[-1]))
        return found

    def check_free(self, name: str, member_id: int) -> None:
        if (other := self.named(name)) and other.id != member_id:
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
