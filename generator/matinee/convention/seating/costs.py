"""What each place costs a guest. One unit of any aim outweighs all the aims below it put together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from matinee.convention.seating.hall import Guest, Hall, Place

(
    BREACH,  # a table is too full or too small, which no plan may have
    WAITING,
    PARTED,  # a wish to sit together or apart is not met
    NOT_FIRST,
    LATER_CHOICE,
    UNFAIR,  # someone misses out who has missed out before
    NO_GM,
    SOLO,  # someone who doesn't mind is given a solo game
    REPEAT,  # someone who doesn't mind plays a game again
    NEEDLESS,  # a volunteer runs a table, which counts twice if they are reluctant
    NAMED,  # someone waits who named a game
    QUEUE,  # someone misses out who signed up early
    MOVED,  # from the draft
) = (1 << 48 * tier for tier in range(13, 0, -1))
_MISSED_BY_WAITING = 3  # a second choice misses by 1, and any later one by 2
_MOST_GAMES = 12  # that are priced for someone who doesn't mind. More would make a large programme very slow

Costs = dict[Place | None, int]  # None stands for waiting


class Record:
    """How everyone has fared in the slots that are seated so far."""

    def __init__(self, guests: Iterable[Guest]) -> None:
        self._missed, self._owed = Counter[str](), dict[Guest, int]()
        self._played = defaultdict[str, Counter[str]](Counter)
        self._had: dict[Guest, str] = {}
        self._asking = defaultdict[str, set[str]](set)  # by slot
        self.running = defaultdict[str, set[str]](set)  # who runs a game during each slot
        for guest in guests:
            self._asking[guest.slot].add(guest.person)
            if guest.request.games and guest.plays:
                self._played[guest.person][guest.plays[0]] += 1

    def add(self, guests: Iterable[Guest], places: Mapping[Guest, Place]) -> None:
        for guest in guests:
            place = places.get(guest)
            self._owed[guest] = self._missed[guest.person]
            self._missed[guest.person] += _missed(guest, place)
            if place and not place.runs and not guest.request.games:
                self._played[guest.person][place.game] += 1
                self._had[guest] = place.game

    def can_come(self, guest: Guest, slot: str) -> bool:
        if guest.person in self.running[slot]:
            return False
        return guest.slot == slot or (not guest.slot and guest.person not in self._asking[slot])

    def costs(self, guest: Guest, halls: Sequence[Hall], drafted: Place | None, turn: int) -> Costs:
        """Price every place that is open to a guest. `turn` is highest for the first to ask."""
        request, aims = guest.request, Costs()
        for hall in halls:
            if self.can_come(guest, hall.slot):
                aims |= self._playing(guest, hall, drafted, turn)
                needless = {"gm": 0, "reluctant": 2}.get(request.role, 1) * NEEDLESS
                aims |= {Place(hall.slot, game, runs=True): needless for game in guest.runs if game in hall.pools}
        aims[None] = WAITING + (NAMED if request.games else 0)
        missing_out = self._owed.get(guest, self._missed[guest.person]) * UNFAIR + turn * QUEUE
        for n, place in enumerate(aims):
            aims[place] += _missed(guest, place) * missing_out + (0 if place == drafted else MOVED) + n * turn
        return aims

    def _playing(self, guest: Guest, hall: Hall, drafted: Place | None, turn: int) -> Costs:
        games = [game for game in guest.plays if game in hall.pools]
        if guest.request.games:
            ranks = {game: guest.request.games.index(game) for game in games}
            return {Place(hall.slot, game): rank and NOT_FIRST + rank * LATER_CHOICE for game, rank in ranks.items()}
        if len(games) > _MOST_GAMES:  # each is offered a different spread of them, and the one that has room for them
            spread = games[turn % (len(games) // _MOST_GAMES) :: len(games) // _MOST_GAMES]
            games = [*spread, drafted.game] if drafted and drafted.game in games else spread
        times = self._played[guest.person] - Counter([self._had.get(guest, "")])  # in other slots
        liked = {game: times[game] for game in games if game in hall.for_anyone}
        least, most = min(liked.values(), default=0), max(liked.values(), default=0)
        last_resort = (most - least) * REPEAT + SOLO
        return {
            Place(hall.slot, game): (liked[game] - least) * REPEAT if game in liked else last_resort for game in games
        }


def _missed(guest: Guest, place: Place | None) -> int:
    if place is None:
        return _MISSED_BY_WAITING
    if place.runs or place.game not in guest.request.games:
        return 0
    return min(guest.request.games.index(place.game), _MISSED_BY_WAITING - 1)
