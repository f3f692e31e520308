"""Lists a player's matches, pads, clubs and reviews, and takes them off the list."""

from collections import Counter
from contextlib import suppress

from ginromi.game.seats import by_seat

from ..club.requests import Clubs
from ..coach.records import OwnSeat, Records
from ..coach.wire import ListedReview
from ..core.access import Access
from ..core.caller import Caller
from ..core.errors import NoReviewError, NoSeatError
from ..core.grants import Grant, Subject, holders_of
from ..core.request import Request
from ..core.store import Store
from ..pad.requests import Pads
from ..table.requests import Tables
from . import wire
from .store import PlayerStore


class Lists:
    def __init__(
        self,
        store: Store,
        players: PlayerStore | None,
        access: Access,
        tables: Tables,
        pads: Pads,
        clubs: Clubs,
        records: Records,
    ) -> None:
        self._store, self._players, self._access = store, players, access
        self._tables, self._pads, self._clubs, self._records = tables, pads, clubs, records

    @Request("POST", "/player", largest_body=wire.LARGEST_VISIT, slow=True, sets_cookie=True)
    async def visit(self, caller: Caller, presented: wire.Visit) -> wire.PlayerView:
        """List the player's matches, pads, clubs, reviews and devices.

        The browser sends the tokens that it has stored, and the player first gets a grant to all
        that they open. Without a cookie there is no player, and only what the tokens open is
        listed. The answer sets the cookie or renews it.
        """
        signed_out = caller.key is not None and caller.player is None
        tokens = await self._open(caller, wire.Visit() if signed_out else presented)
        holders: dict[str, str | None] = (
            {caller.player: None}
            if caller.player
            else {grant.holder: token for grant, token in tokens.items()}
        )
        reviews = await self._records.listed(holders)
        return wire.PlayerView(
            player=caller.player,
            signed_out=signed_out,
            adopted=await self._adopted(caller.player, tokens) if caller.player else [],
            matches=await self._tables.listed(holders),
            pads=await self._pads.listed(holders),
            clubs=await self._clubs.listed(holders),
            reviews=reviews if caller.player else _with_own_seats(reviews, presented),
            devices=await self._devices(caller, presented.label),
        )

    @Request("POST", "/tables/{name}/remove", who="table", status=204)
    async def remove_match(self, caller: Caller, grant: Grant) -> None:
        """Give the seat up for good, and remove the player's reviews of the match.

        A match with a friend must have ended first, and stays on the friend's list. A match against
        a bot is deleted.
        """
        await self._tables.check_removable(grant)
        await self._records.remove_for_table(caller, grant.name)
        await self._tables.leave(caller, grant)

    async def count_matches(self, player: str) -> int:
        return len(await self._tables.listed({player: None}))

    async def remove_all(self, caller: Caller) -> None:
        player = [caller.player] if caller.player else []
        for grant in await self._store.grants("review", player):
            await self._records.remove(caller, grant)
        for subject in "pad", "club":
            for grant in await self._store.grants(subject, player):
                await self._access.withdraw_own(caller, grant)
        for grant in await self._store.grants("table", player):
            with suppress(NoSeatError):
                await self._tables.leave(caller, grant)

    async def _open(self, caller: Caller, presented: wire.Visit) -> dict[Grant, str]:
        """Give the grants of the presented tokens, each with its token, and adopt them."""
        found: dict[Grant, str] = {}
        reviews = {each.key: each for each in presented.reviews}
        wanted: dict[Subject, list[str]] = {
            "table": presented.seats,
            "pad": presented.pads,
            "club": presented.clubs,
            "review": list(reviews),
        }
        for subject, tokens in wanted.items():
            holders = {holder: token for token in tokens for holder in holders_of(token)}
            held = await self._store.grants(subject, holders)
            for grant in (each for each in held if not each.is_for_one_game):
                found[grant] = token = holders[grant.holder]
                only_read = subject == "review" and reviews[token].opened
                own = await self._access.adopt(caller, grant, only_read=only_read)
                await self._access.note_use(own)
                if subject == "review" and (caller.player or not own.note):
                    # A key's own note is shared by all who have it, so it names nobody's seat.
                    at = _own_seat(reviews[token]) if caller.player else None
                    with suppress(NoReviewError):
                        await self._records.update_note(own, await self._records.open(own), at)
        return found

    async def _adopted(self, player: str, tokens: dict[Grant, str]) -> list[str]:
        """Return the tokens that the browser may forget, because the player now has their grants.

        A player who holds both seats at a table still needs the secrets, to choose between the
        seats.
        """
        held = await self._store.grants("table", [player]) if tokens else []
        seats = Counter(grant.name for grant in held)
        needed = {token for grant, token in tokens.items() if seats[grant.name] > 1}
        return sorted({*tokens.values()} - needed)

    async def _devices(self, caller: Caller, label: str) -> list[wire.ListedDevice]:
        """List the player's devices, after storing this one's label."""
        if not (self._players and caller.player):
            return []
        listed: list[wire.ListedDevice] = []
        for each in await self._players.devices_of(caller.player):
            is_this = each.key_hash == caller.device
            if is_this and label not in ("", each.label):
                each = await self._players.note_device(each._replace(label=label))
            listed.append(
                {"name": each.name, "label": each.label, "seen": each.seen, "is_this": is_this}
            )
        return listed


def _own_seat(review: wire.PresentedReview) -> OwnSeat | None:
    return OwnSeat(review.table, review.seat or 0, review.lost) if review.table else None


def _with_own_seats(reviews: list[ListedReview], presented: wire.Visit) -> list[ListedReview]:
    """Fill in each review's table and seat from what the browser has sent.

    This is for a browser without a cookie, whose own matches the server cannot know.
    """
    by_key = {each.key: each for each in presented.reviews}
    for review in reviews:
        kept = by_key[review["name"]]
        review["table"], review["seat"] = kept.table, kept.seat
        review["own"] &= not kept.opened
        if review["lost"] is None and kept.lost is not None:
            review["lost"] = list(by_seat(kept.seat or 0, kept.lost, None))
    return reviews
