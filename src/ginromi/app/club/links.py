"""Makes and withdraws the links that an organiser hands out. Each link is a new random token."""

from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.grants import Grant, Role
from ..core.request import Request
from ..core.store import PutGrant, WithdrawLinks
from ..core.tokens import hashed, new_secret
from ..core.wire import Link
from . import wire
from .logs import ClubLogs, ReadOnlyError, check_organiser


class ClubLinks:
    def __init__(self, carrier: Carrier, logs: ClubLogs) -> None:
        self._clock, self._logs = carrier.clock, logs

    @Request("POST", "/club/links", who="club", rate="tables", needs_server=True)
    async def club_link(self, caller: Caller, grant: Grant, wanted: wire.NewClubLink) -> Link:
        """Make a link with which members follow the club, or another organiser runs it."""
        _check(grant, wanted.kind)
        await self._logs.read(grant.name)
        token, role = new_secret(), _ROLES[wanted.kind]
        await self._logs.commit(caller, grant, self._grant(token, grant.name, role))
        return caller.link_to("club", token)

    @Request("POST", "/club/table-links", who="club", rate="tables", needs_server=True)
    async def table_links(
        self, caller: Caller, grant: Grant, wanted: wire.NewTableLinks
    ) -> list[wire.TableLink]:
        """Make a link for each of these games, which opens its pad and nothing else."""
        check_organiser(grant)
        club = (await self._logs.read(grant.name)).club
        tokens = {club.find(game).game.id: new_secret() for game in wanted.games}
        new = [self._grant(token, grant.name, "writer", game) for game, token in tokens.items()]
        await self._logs.commit(caller, grant, *new)
        return [
            wire.TableLink(game=game, link=caller.link_to("club", f"{token}/table/{game}"))
            for game, token in tokens.items()
        ]

    @Request("POST", "/club/links/withdraw", who="club", status=204, needs_server=True)
    async def withdraw_links(
        self, caller: Caller, grant: Grant, unwanted: wire.UnwantedLinks
    ) -> None:
        """Stop all links of one kind, also for those who have opened them already.

        An organiser may have kept the links to the tables, so those stop with the organisers'.
        """
        _check(grant, unwanted.kind)
        tables = WithdrawLinks(grant.name, "writer", for_one_game=True)
        changes = {
            "members": [WithdrawLinks(grant.name, "reader", for_one_game=False)],
            "tables": [tables],
            "organisers": [WithdrawLinks(grant.name, "writer", for_one_game=False), tables],
        }
        await self._logs.commit(caller, grant, *changes[unwanted.kind])

    def _grant(self, token: str, club: str, role: Role, game: int = 0) -> PutGrant:
        return PutGrant(Grant(hashed(token), "club", club, game, role, int(self._clock())))


_ROLES: dict[wire.LinkKind, Role] = {"members": "reader", "organisers": "writer"}


def _check(grant: Grant, kind: wire.LinkKind) -> None:
    """Any organiser manages the links, but only the owner decides who else is an organiser."""
    check_organiser(grant)
    if kind == "organisers" and grant.role != "owner":
        raise ReadOnlyError
