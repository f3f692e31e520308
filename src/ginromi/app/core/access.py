"""Decides who may open a seat, a pad, a review or a club, and hands out the grants for new ones."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from .caller import Caller
from .carrier import Carrier
from .errors import NoClubError, NoPadError, NoReviewError, NoSeatError, StorageError
from .grants import Grant, Role, Subject, holders_of
from .store import Change, ExpectDevice, ExpectGrant, PutGrant, Withdraw
from .tokens import hashed

USE_NOTED_EVERY_SECONDS = 3600

_REFUSALS = {"table": NoSeatError, "pad": NoPadError, "review": NoReviewError, "club": NoClubError}
_ROLE_OF_A_PLAYERS_TOKEN: dict[Subject, Role] = {
    "table": "owner",
    "pad": "writer",
    "review": "reader",
    "club": "writer",
}
"""The role that a token is left with when a player becomes the owner of what it opens.

A thing is deleted only when its last owner goes. So any key but a seat's must stop being an
owner, or the player could never delete it.
"""


class Access:
    def __init__(self, carrier: Carrier) -> None:
        self._store, self._clock = carrier.store, carrier.clock

    async def open(self, caller: Caller, subject: Subject, table: str | None = None) -> Grant:
        """Find the caller's grant to a seat at this table, or to a pad, a review or a club.

        If a token opens it, the caller's player gets the grant too, and needs the token no more. A
        caller with no grant gets the same refusal whether or not the thing exists.
        """
        found = await self._store.grants(subject, holders_of(caller.token), table)
        if found:
            # Anybody may be sent a review's link, so opening it does not make them its owner.
            own = await self.adopt(caller, found[0], only_read=subject == "review")
            # An organiser who tries the members' link must see what they will see.
            found = found[:1] if (subject, found[0].role) == ("club", "reader") else [own]
        elif caller.player:
            found = await self._store.grants(subject, [caller.player], table or caller.token)
        if not found:
            raise _REFUSALS[subject]
        return await self.note_use(min(found, key=lambda each: each.seat))

    async def open_reviews(self, caller: Caller, keys: Sequence[str]) -> list[Grant | None]:
        """Open many reviews, with one read for all that the caller's player holds already."""
        held = await self._store.grants("review", [caller.player] if caller.player else [])
        by_name = {each.name: each for each in held}

        async def open_one(key: str) -> Grant | None:
            with suppress(NoReviewError):
                return await self.open(replace(caller, token=key), "review")
            return None

        return [by_name.get(key) or by_name.get(hashed(key)) or await open_one(key) for key in keys]

    async def note_use(self, grant: Grant) -> Grant:
        """Write down that a grant is in use, so that what it opens is not pruned."""
        if grant.time < self._clock() - USE_NOTED_EVERY_SECONDS:
            # A full disk must not keep anybody from reading.
            with suppress(StorageError):
                await self.update(grant)
        return grant

    async def adopt(self, caller: Caller, token: Grant, *, only_read: bool = False) -> Grant:
        """Give the caller's player what a token's grant allows, or only the right to read.

        Return the player's grant. A caller without a player gets the token's grant back, and so
        does one at a club's table, whose link is of use for one game only.
        """
        if caller.player is None or token.is_for_one_game:
            return token
        held = await self._store.grants(token.subject, [caller.player], token.name)
        own = next((each for each in held if each.seat == token.seat), None)
        if own and (only_read or own.rank >= token.rank):
            return own
        note = own.note if own else ""
        wanted = token._replace(role="reader") if only_read else token
        issue = self.issue_to_player if only_read else self.issue
        await self._store.commit(ExpectGrant(token), *issue(caller, wanted, note))
        return wanted._replace(holder=caller.player, time=self._now, note=note)

    def issue(self, caller: Caller, token: Grant, note: str = "") -> list[Change]:
        """Return the store changes that add the token's grant, and one for the caller's player.

        Without a player, only the token gets a grant. The caller commits the changes.
        """
        own = self.issue_to_player(caller, token, note)
        if own and token.role == "owner":
            token = token._replace(role=_ROLE_OF_A_PLAYERS_TOKEN[token.subject])
        return [*own, PutGrant(token._replace(time=self._now))]

    def issue_to_player(self, caller: Caller, grant: Grant, note: str) -> list[Change]:
        """Return the store changes that copy this grant to the caller's player, if there is one."""
        if caller.player is None:
            return []
        own = grant._replace(holder=caller.player, time=self._now, note=note)
        return [*still_signed_in(caller), PutGrant(own)]

    async def update(self, grant: Grant) -> None:
        """Store the grant's note, and mark the grant as used now.

        If it has been withdrawn meanwhile, raise `AccessChangedError` and do not bring it back.
        """
        await self._store.commit(ExpectGrant(grant), PutGrant(grant._replace(time=self._now)))

    async def withdraw_own(self, caller: Caller, grant: Grant, reviews: Sequence[str] = ()) -> None:
        """Withdraw the caller's grant to anything but a seat. What has no owner left is deleted.

        A token's grant is withdrawn only if it is an owner's, since other people may be using the
        same link. `reviews` names the deals' reviews to delete with a record.
        """
        if grant.holder == caller.player or grant.role == "owner":
            withdrawal = Withdraw(grant.subject, grant.name, holder=grant.holder, reviews=reviews)
            await self._store.commit(*still_signed_in(caller), withdrawal)

    @property
    def _now(self) -> int:
        return int(self._clock())


def still_signed_in(caller: Caller) -> list[ExpectDevice]:
    """Return a check to add to a commit: that the caller's device still belongs to their player.

    It fails if the device has been signed out, or linked to another player, during the request.
    """
    return [ExpectDevice(caller.device, caller.player)] if caller.device and caller.player else []
