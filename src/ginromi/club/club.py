"""Holds a whole club. Every change returns a new club, which shares the rest with the old one."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules

from .evening import Evening, Game, GoneError, Round
from .roster import Roster

MOST_EVENINGS = 500
MOST_SEASONS = 100


class Season(NamedTuple):
    id: int
    name: str
    best_of: int | None = None
    """If this is given, only so many of each member's best evenings count."""
    with_guests: bool = True


class Place(NamedTuple):
    """A game, with the evening and the round that it belongs to."""

    evening: Evening
    round: Round
    game: Game


@dataclass(frozen=True, slots=True)
class Club:
    name: str
    rules: Rules
    seasons: tuple[Season, ...]
    """There is always one, and the last is the current one."""
    roster: Roster = field(default_factory=Roster)
    evenings: tuple[Evening, ...] = ()
    """The evenings of all seasons, by their dates."""

    def season(self, season_id: int) -> Season:
        for season in self.seasons:
            if season.id == season_id:
                return season
        raise GoneError

    def evening(self, evening_id: int) -> Evening:
        for evening in reversed(self.evenings):
            if evening.id == evening_id:
                return evening
        raise GoneError

    def evenings_of(self, season_id: int) -> list[Evening]:
        return [each for each in self.evenings if each.season == season_id]

    def is_running(self, evening: Evening) -> bool:
        """Tell whether no later evening has had a round yet."""
        latest = next(each for each in reversed(self.evenings) if each.rounds or each is evening)
        return latest is evening

    def find(self, game_id: int) -> Place:
        # It is nearly always in the last round, so the search goes backwards.
        for evening in reversed(self.evenings):
            for round_ in reversed(evening.rounds):
                for game in round_.games:
                    if game.id == game_id:
                        return Place(evening, round_, game)
        raise GoneError

    def with_season(self, season: Season) -> "Club":
        """Add a season, or replace the one with its id."""
        seasons = {each.id: each for each in (*self.seasons, season)}
        if len(seasons) > MOST_SEASONS:
            raise GinromiError(
                "too_many_seasons", "a club takes {limit} seasons", limit=MOST_SEASONS
            )
        return replace(self, seasons=tuple(seasons.values()))

    def without_season(self, season_id: int) -> "Club":
        unwanted = self.season(season_id)
        if len(self.seasons) == 1 or self.evenings_of(season_id):
            raise GinromiError(
                "season_in_use", "only an empty season can be removed, and not the only one"
            )
        return replace(self, seasons=tuple(each for each in self.seasons if each is not unwanted))

    def with_new_evening(self, evening: Evening) -> "Club":
        """Add an evening in its place by date."""
        self.season(evening.season)
        if len(self.evenings) >= MOST_EVENINGS:
            raise GinromiError(
                "too_many_evenings", "a club takes {limit} evenings", limit=MOST_EVENINGS
            )
        evenings = sorted((*self.evenings, evening), key=lambda each: (each.date, each.id))
        return replace(self, evenings=tuple(evenings))

    def with_evening(self, evening: Evening) -> "Club":
        """Replace the evening that has this one's id and date."""
        at = len(self.evenings) - 1
        while self.evenings[at].id != evening.id:
            at -= 1
        evenings = (*self.evenings[:at], evening, *self.evenings[at + 1 :])
        return Club(self.name, self.rules, self.seasons, self.roster, evenings)

    def without_evening(self, evening_id: int) -> "Club":
        unwanted = self.evening(evening_id)
        return replace(self, evenings=tuple(each for each in self.evenings if each is not unwanted))

    def with_game(self, place: Place, game: Game) -> "Club":
        return self.with_evening(place.evening.with_game(place.round, place.game, game))

    def without_member(self, member_id: int) -> "Club":
        """Remove somebody. If they have ever been in a round, they stay as a former member."""
        member = self.roster[member_id]
        played = any(evening.has_paired(member_id) for evening in self.evenings)
        kept = self.roster.with_member(member._replace(former=True))
        evenings = tuple(
            replace(each, present=each.present - {member_id}) for each in self.evenings
        )
        roster = kept if played else self.roster.without(member_id)
        return replace(self, roster=roster, evenings=evenings)
