"""A standalone game of Air Force One in play. Where the rules leave a choice to the player, it makes a plain one."""

from collections.abc import Callable, Iterable

from matinee.games.air_force_one import plan, skirmish, victory
from matinee.games.air_force_one.records import SetUp
from matinee.games.air_force_one.skirmish import ALARM, HEROES, HOSTAGES, POINTS, TERRORISTS, Card


def step_towards(start: str, goal: str) -> str:
    return min((way.to for way in plan.exits(start)), key=lambda space: plan.distances(space)[goal])


class Mission:
    def __init__(self, setup: SetUp, die: Callable[[], int], *, spends: bool = True) -> None:
        self.places = skirmish.POSTS | skirmish.starts(setup)
        self.health = {name: figures.health for name, figures in (HEROES | TERRORISTS).items()}
        self.alarm, self.plot_points = ALARM[0], skirmish.FIRST_POINTS
        self.has_toupee = self.has_first_aid = False
        self.slowed: str | None = None
        self.rolls = self.turns = 0
        self.chores: list[int] = []  # how many things the player resolved for each card
        self._die, self._spends = die, spends

    def aboard(self, names: Iterable[str], space: str | None = None) -> list[str]:
        return [name for name in names if name in self.places and space in (None, self.places[name])]

    def freed(self, hostage: str) -> bool:
        return hostage not in self.places

    def gap(self, name: str, others: Iterable[str]) -> int:
        """Count the Spaces from one counter to the nearest of some others."""
        return min(plan.distances(self.places[name])[self.places[other]] for other in self.aboard(others))

    def defence(self, name: str) -> int:
        return TERRORISTS[name].defence + (len(self.aboard(HOSTAGES)) if name == "Leader" else 0)

    def danger(self, space: str) -> int:
        """Add up the Danger in a Space. It is 0 where there is nothing to dodge."""
        snakes = skirmish.SNAKE_DANGER * len(self.aboard(skirmish.SNAKES, space))
        return snakes + sum(TERRORISTS[name].danger for name in self.aboard(TERRORISTS, space))

    def stops_a_move(self, space: str) -> bool:
        return bool(self.danger(space))

    @property
    def is_over(self) -> bool:
        return "Leader" not in self.places or not self.aboard(HEROES)

    @property
    def score(self) -> int:
        counts = {
            "health": sum(self.health[hero] for hero in HEROES),
            "hostage": sum(map(self.freed, HOSTAGES)),
            "lieutenant": "Lieutenant" not in self.places,
            "toupee": self.has_toupee,
        }
        return sum(POINTS[line] * count for line, count in counts.items())

    @property
    def result(self) -> victory.Result:
        resounding, success, too_late, failure = victory.RESULTS
        if "Leader" not in self.places:
            return resounding if self.score >= skirmish.RESOUNDING else success
        return too_late if self.aboard(HEROES) else failure

    # The heroes' turn

    def raise_alarm(self, by: int) -> None:
        self.alarm = min(max(self.alarm + by, ALARM[0]), ALARM[-1])

    def gain(self, points: int) -> None:
        self.plot_points = min(self.plot_points + points, skirmish.PLOT_POINTS[-1])

    def passes(self, hero: str, needs: int, *, matters: bool) -> bool:
        """Roll for a hero, who pays for a second take if the roll matters and has a fair chance."""
        needs += skirmish.AFTERSHAVE if self.places[hero] == self.places["President"] else 0
        self.rolls += 1
        if self._die() + self._die() >= needs:
            return True
        if not (self._spends and matters and self.plot_points and needs <= 8):
            return False
        self.plot_points -= 1
        self.rolls += 1
        return self._die() + self._die() >= needs

    def attack(self, hero: str, target: str, bonus: int) -> None:
        if self.has_toupee and self._spends and target == "Leader":
            self.has_toupee = False
            self.hurt(target)
        elif self.passes(hero, self.defence(target) - bonus, matters=target == "Leader"):
            self.hurt(target)

    def fight(self, hero: str, target: str, *, sneaked: bool) -> None:
        ambush = sneaked and target not in skirmish.NINJAS
        self.attack(hero, target, HEROES[hero].fight + (skirmish.AMBUSH if ambush else 0))

    def shoot(self, hero: str, target: str) -> None:
        self.raise_alarm(1)
        self.attack(hero, target, HEROES[hero].shoot)

    def hurt(self, name: str) -> None:
        self.health[name] -= 1
        if not self.health[name]:
            del self.places[name]
        self.gather()

    def move(self, name: str, space: str) -> None:
        self.places[name] = space
        self.gather()

    def gather(self) -> None:
        """Free any hostage, and catch the Toupee, wherever a hero can."""
        for space in [self.places[hero] for hero in self.aboard(HEROES)]:
            if self.places.get("Toupee") == space:
                self.has_toupee = bool(self.places.pop("Toupee"))
            for hostage in [] if self.aboard(TERRORISTS, space) else self.aboard(HOSTAGES, space):
                del self.places[hostage]
                self.gain(skirmish.DEEP_POCKETS if hostage == "VIP" else skirmish.RANSOM)
                self.has_first_aid |= hostage == "Doctor"

    def first_aid(self, hero: str) -> None:
        self.has_first_aid = False
        self.health[hero] = min(self.health[hero] + skirmish.FIRST_AID, HEROES[hero].health)

    # The opponent's turn

    def play_card(self, card: Card) -> None:
        chores = self._obey(card.order)
        if card.snake:
            self._snake(*card.snake)
        if flies := not self.has_toupee:
            self.move("Toupee", self._landing(card.toupee))
        self.places["President"] = card.president
        self._act(card.act_name)
        exposed = [hero for hero in self.aboard(HEROES) if self.danger(self.places[hero])]
        for hero in exposed:
            needs = self.danger(self.places[hero]) + self.alarm - (skirmish.LOOKOUT if self.freed("Bystander") else 0)
            if not self.passes(hero, needs, matters=self.health[hero] <= 2):
                self.hurt(hero)
        self.chores.append(chores + bool(card.snake) + flies + 1 + bool(exposed))

    def _obey(self, order: str) -> int:
        """Carry out an order, and count the Terrorists that it moved."""
        if order == "Hunt":
            return self._hunt(2)
        if order == "Search":
            self.raise_alarm(1)
            return self._hunt(1)
        if order == "Retreat":
            for _ in range(min(skirmish.RETREAT, plan.distances(self.places["Leader"])[skirmish.HIDEOUT])):
                self.move("Leader", step_towards(self.places["Leader"], skirmish.HIDEOUT))
            return 1 + self._hunt(1)
        if order == "Reinforce":
            return self._reinforce() + self._hunt(1)
        if not (ninjas := self.aboard(skirmish.NINJAS)):
            return self._hunt(1)
        self.move(ninjas[0], self.places[max(self.aboard(HEROES), key=self.health.__getitem__)])
        return 1

    def _reinforce(self) -> int:
        beaten = [squad for squad in skirmish.SQUADS if squad not in self.places][:1]
        for squad in beaten:
            self.places[squad], self.health[squad] = self.places["Leader"], TERRORISTS[squad].health
        return len(beaten)

    def _hunt(self, count: int) -> int:
        free = [name for name in self.aboard(TERRORISTS) if name != "Leader" and self.gap(name, HEROES)]
        hunters = sorted(free, key=lambda name: self.gap(name, HEROES))[:count]
        for name in hunters:
            prey = min(self.aboard(HEROES), key=lambda hero: self.gap(name, [hero]))
            for _ in range(min(self.alarm, self.gap(name, [prey]))):
                self.places[name] = step_towards(self.places[name], self.places[prey])
        self.gather()
        return len(hunters) or self._reinforce()

    def _landing(self, space: str) -> str:
        return self.places["Leader"] if space == plan.SPECIAL else space

    def _snake(self, snake: str, space: str) -> None:
        self.places[snake] = self._landing(space)
        for name in self.aboard(TERRORISTS, self.places[snake]):
            if name != "Leader":
                self.hurt(name)

    def _act(self, act: str) -> None:
        def nearest(names: Iterable[str]) -> list[str]:
            return sorted(self.aboard(names), key=lambda name: self.gap(name, ["President"]))[:1]

        underlings = [name for name in TERRORISTS if name != "Leader"]
        self.slowed = nearest(HEROES)[0] if act == "halt" else None
        if act == "stupor":
            self.gain(1)
        elif act == "alarm":
            self.raise_alarm(skirmish.SHOUT)
        elif act == "stun":
            self.hurt(nearest([*underlings, *HEROES])[0])
        elif act == "confusion":
            for name in nearest(underlings):
                self._lead_astray(name)
        elif act == "rampage":
            for hero in self.aboard(HEROES):
                self._slip_away(hero)

    def _lead_astray(self, name: str) -> None:
        reach = [to for to, far in plan.distances(self.places[name]).items() if far <= skirmish.LED_ASTRAY]
        ours = [self.places[hero] for hero in self.aboard(HEROES)]
        self.move(name, max(reach, key=lambda to: min(plan.distances(to)[space] for space in ours)))

    def _slip_away(self, hero: str) -> None:
        here = self.places[hero]
        self.move(hero, min([here, *(way.to for way in plan.exits(here))], key=self.danger))
