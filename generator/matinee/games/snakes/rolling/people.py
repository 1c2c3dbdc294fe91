"""Rolling everyone on board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError
from matinee.contract.pools import Pool
from matinee.contract.revision import found_in
from matinee.games.snakes import cabin, records, rules
from matinee.games.snakes.rolling import own_content
from matinee.games.snakes.rolling.tables import SnakesRolling, Story

_STORIES_A_TABLE = 8  # six players and the spares
_STRONG_SUIT = 7  # everyone is at least this good at something
ROLES = {"Captain": "pilot", "Co-pilot": "pilot", "Purser": "attendant", "Flight attendant": "attendant"}


@cache
def _lines_best_at(suit: rules.Stat) -> list[tuple[int, ...]]:
    at = rules.STATS.index(suit)
    return [line for line in rules.stat_lines() if line[at] == max(line) >= _STRONG_SUIT and line.count(line[at]) == 1]


class People:
    """It rolls everyone on one flight, and deals nothing twice."""

    def __init__(self, dice: Dice, rolling: SnakesRolling) -> None:
        self._dice, self.names, share = dice, rolling.names(rolling.options.locale), rolling.share
        self._rolling, self._tables = rolling, rolling.tables
        self._taken: list[object] = []
        self._stories: list[Story] = []
        self._bystanders: list[records.Bystander] = []
        stories, self._loose = own_content.stories(rolling)
        own, self._rest = stories.own, stories.rest
        self._own = (dice / "own-stories").shuffled(own)
        if share and len(own) >= _STORIES_A_TABLE:
            self._own = share.of(own, _STORIES_A_TABLE)
        self._first = share.of(self._rest, _STORIES_A_TABLE) if share and len(self._rest) >= _STORIES_A_TABLE else []
        self._for_players = self._own[: rolling.options.players]

    def meet(self, rolled: records.Rolled) -> "People":
        """Take note of who is aboard already, for a reroll."""
        passengers, self._bystanders = [*rolled.cast, *rolled.spares], list(rolled.bystanders)
        self.names.avoid(person.name for group in (passengers, rolled.crew, rolled.bystanders) for person in group)
        passengers += [self._rolling.edits.undone(passenger) for passenger in passengers]
        told = {passenger.story for passenger in passengers}
        self._stories, self._loose = [story for story in (*self._own, *self._rest) if story.text in told], []
        for passenger in passengers:
            self._taken += [
                passenger.seat,
                passenger.occupation,
                passenger.item,
                tuple(passenger.stats.ranks().values()),
            ]
        own_ties = self._tables.tie.texts().own
        self._taken += [tie for each in passengers if (tie := found_in(each.tie, own_ties)) in own_ties]
        self._taken += [member.quirk for member in rolled.crew]
        self._taken += [detail for person in rolled.bystanders for detail in (person.seat, person.description)]
        return self

    def crew(self) -> list[records.CrewMember]:
        return [self.crew_member(self._dice / "crew" / n, role) for n, role in enumerate(ROLES, 1)]

    def crew_member(self, dice: Dice, role: str) -> records.CrewMember:
        name, quirks = self.names.draw(dice / "name"), self._tables.crew.of_type(ROLES.get(role, "attendant"))
        return records.CrewMember(name, role, self._rolling.deal(dice / "quirk", quirks.texts(), self._taken))

    def bystander(self, dice: Dice) -> records.Bystander:
        bystander = records.Bystander(
            name=self.names.draw(dice / "name"),
            seat=(dice / "seat").deal(cabin.SEATS, self._taken),
            description=self._rolling.deal(dice / "description", self._tables.bystander, self._taken),
        )
        self._bystanders.append(bystander)
        return bystander

    def passenger(
        self, group: str, n: int, crew: Sequence[records.CrewMember], earlier: Sequence[records.Passenger]
    ) -> records.Passenger:
        dice = self._dice / group / n
        story = self._story(dice / "story", group == "cast")
        troubles = (
            [self._loose.pop(0), *story.complications[1:]] if self._loose and group == "cast" else story.complications
        )
        # Strong suits go round, so the first five players each shine at something different.
        suits = (self._dice / group / "strong-suits").shuffled(rules.STATS)
        return records.Passenger(
            name=self.names.draw(dice / "name"),
            seat=(dice / "seat").deal(cabin.SEATS, self._taken),
            occupation=self._deal(dice / "occupation", jobs_for(story, self._rolling), group),
            story=story.text,
            stats=self._stats(dice / "stats", suits[(n - 1) % len(suits)]),
            item=self._deal(dice / "item", self._tables.item, group),
            tie=self._tie(dice / "tie", crew, earlier, group),
            complications=[complication.text for complication in troubles],
            complication_tests=[records.Test(c.place, c.stat) for c in troubles],
        )

    def _deal(self, dice: Dice, texts: Pool[str], group: str) -> str:
        """The spares are dealt first, so they leave the user's own entries to the players while there are others."""
        if group == "spares" and any(text not in self._taken for text in texts.rest):
            texts = Pool(texts.rest)
        return self._rolling.deal(dice, texts, self._taken)

    def _story(self, dice: Dice, for_a_player: bool) -> Story:
        """The user's own come first, and a spare never takes one that a player could have."""
        own = [story for story in self._own if for_a_player or story not in self._for_players]
        motifs = {motif for story in self._stories for motif in story.motifs}
        # A shared motif at one table matters less than a shared Story in one hall.
        told = {story.text for story in self._stories}
        untold = [story.text for story in (*own, *self._rest) if story.text not in told]
        allowed = set(self._rolling.least_used(untold, str))
        for pool in (own, self._first, self._rest):
            if fresh := [story for story in pool if story.text in allowed]:
                return dice.deal([story for story in fresh if motifs.isdisjoint(story.motifs)] or fresh, self._stories)
        raise MatineeError("Every Story in this kit's content is in use, so there is no other to roll.")

    def _stats(self, dice: Dice, suit: rules.Stat) -> records.Stats:
        return records.Stats(*dice.deal(_lines_best_at(suit), self._taken))

    def _tie(
        self, dice: Dice, crew: Sequence[records.CrewMember], earlier: Sequence[records.Passenger], group: str
    ) -> str:
        # Mostly another player: that is what gets a table talking. The second always ties in the first.
        to_a_passenger = bool(earlier) and (len(earlier) == 1 or dice.d6() > 1)
        # A group that has met every tie of one sort gets the other, and a bystander will do for a passenger.
        every = self._tables.tie.texts().need(1)
        to_passengers, to_crew = (self._tables.tie.of_type(kind).texts() for kind in ("passenger", "crew"))
        least_used = set(self._rolling.least_used([tie for tie in every.every if tie not in self._taken], str))
        wanted = least_used.intersection(every.own if group == "cast" else ()) or least_used or set(every.every)
        if wanted.isdisjoint((to_passengers if to_a_passenger else to_crew).every):
            to_a_passenger = not to_a_passenger
        others: Sequence[records.Passenger | records.Bystander] = earlier[-2:] or self._bystanders
        if to_a_passenger and others:
            other = dice.pick(others)
            who, ties = f"{other.name} ({other.seat})", to_passengers
        else:
            member = dice.deal(crew, self._taken)
            who, ties = f"{member.role} {member.name}", to_crew
        return self._deal(dice, ties if ties.every else every, group).replace("{other}", who)


def jobs_for(story: Story, rolling: SnakesRolling) -> Pool[str]:
    """A Story has its own jobs, unless the user's list of occupations takes the place of all the built-in ones."""
    listed = rolling.tables.occupation
    if listed.closed_by and not rolling.content.closes("story"):
        return listed
    jobs = [job for job in story.jobs if not rolling.sieve.catches(job)]
    return replace(listed, rest=jobs or listed.rest)
