"""The rules sheet's example, a whole film in six frames. The moves are chosen to teach; every number is the rules'."""

from typing import NamedTuple

from matinee.games.slashfest import rules

ANA, BEN, CAT = range(3)
COOK, SCARECROW, NURSE, SHERIFF, TWIN, DRIFTER = range(6)
_BARN = "the barn"


class Step(NamedTuple):
    lead: str
    text: str
    cast: list[tuple[int, rules.Character]]  # who was in the scene, as they left it


def play_example(house: bool) -> list[Step]:
    start = rules.start([("victim", "slasher"), ("victim", "victim"), ("victim", "victim")], 2, BEN, house=house)
    first = rules.reveal(rules.new_location(start, _BARN, [NURSE, COOK]), NURSE, SCARECROW)
    joined = rules.continue_scene(first, TWIN)
    second = rules.stalk(joined, TWIN, COOK, SCARECROW) if house else rules.reveal(joined, TWIN, SCARECROW)
    third = _strike(second, SHERIFF)
    safe = rules.protection(third, SCARECROW, NURSE)
    return [
        Step(
            "Ben pays a token for the barn.",
            "He places his nurse, and Ana adds her cook. Ben reveals that the nurse can pick locks. He escalates "
            f"Ana’s scarecrow to {_escalation(first)}",
            _cast(first, NURSE, COOK),
        ),
        Step(
            "Cat continues the scene.",
            "Her twin walks in, and turns out to be sleepwalking. "
            + (
                "Cat has the scarecrow stalk Ana’s cook.†"
                if house
                else f"Cat escalates the scarecrow to {_escalation(second)}"
            ),
            _cast(second, NURSE, COOK, TWIN),
        ),
        Step(
            "Ana goes back to the barn, and strikes.",
            "Her scarecrow kills Ben’s sheriff. The nurse is Ben’s last character, so she is "
            f"{'safe' if safe else 'next'}. The depth is still {third.depth}.",
            _cast(third, SCARECROW, SHERIFF),
        ),
        *(_house_ending(third) if house else _original_ending(third)),
    ]


def _escalation(game: rules.Game) -> str:
    level = game.characters[SCARECROW].escalation
    return f"{level}. That is the depth, so it is ready." if rules.is_ready(game, SCARECROW) else f"{level}."


def _house_ending(game: rules.Game) -> list[Step]:
    stalked = rules.stalk(rules.old_location(game, _BARN, [NURSE]), NURSE, COOK, SCARECROW)
    game = _strike(rules.pass_turn(stalked), TWIN, saved_by=CAT)
    last = _strike(_others_pass(game), DRIFTER)
    nurse, twin, scarecrow = (rules.grit(last, who) for who in (NURSE, TWIN, SCARECROW))
    end = _carnage(last, SCARECROW, None, TWIN)
    return [
        Step(
            "Ben stalks the cook too.†",
            f"He does so after his nurse’s next revelation. It is the second time, so the cook {_fate(stalked, COOK)}. "
            "Cat passes.",
            _cast(stalked, SCARECROW, COOK),
        ),
        Step(
            "Ana strikes at the twin,",
            "but Cat spends her close call.† Ben and Cat pass, and Ana kills Cat’s drifter instead. "
            f"The depth falls to {last.depth}, so the endgame starts.",
            _cast(last, SCARECROW, TWIN, DRIFTER),
        ),
        Step(
            "In the carnage,",
            f"the nurse (grit {nurse}) attacks the scarecrow ({scarecrow}), which {_fate(end, SCARECROW)}. It attacks "
            f"the twin ({twin}), who hides, and so has {rules.HIDING_FACTOR * twin} and {_fate(end, TWIN)}.†",
            _cast(end, NURSE, TWIN, SCARECROW),
        ),
    ]


def _original_ending(game: rules.Game) -> list[Step]:
    fourth = _strike(_others_pass(game), DRIFTER)
    fifth = _strike(_others_pass(fourth), COOK)
    end = _carnage(fifth, SCARECROW, None, NURSE)
    return [
        Step(
            "Ben and Cat pass, and Ana strikes again.",
            f"The scarecrow kills Cat’s drifter. Ana still has {len(fourth.living(ANA))} living characters, "
            f"so the depth stays at {fourth.depth}.",
            _cast(fourth, SCARECROW, DRIFTER),
        ),
        Step(
            "Ana kills her own cook",
            "on her next turn, because no other slasher is there to do it. "
            f"The depth falls to {fifth.depth}, so the endgame starts.",
            _cast(fifth, SCARECROW, COOK),
        ),
        Step(
            "In the carnage,",
            "the nurse kills the scarecrow, and the twin hides. The scarecrow still has its turn, and kills the "
            f"nurse. The twin {_fate(end, TWIN)}.",
            _cast(end, NURSE, TWIN, SCARECROW),
        ),
    ]


def _strike(game: rules.Game, target: int, saved_by: int | None = None) -> rules.Game:
    return rules.slash(rules.old_location(game, _BARN, [SCARECROW]), SCARECROW, target, kill=True, saved_by=saved_by)


def _others_pass(game: rules.Game) -> rules.Game:
    return rules.pass_turn(rules.pass_turn(game))


def _carnage(game: rules.Game, *targets: int | None) -> rules.Game:
    while game.phase == "gathering":
        game = rules.narrate(game)
    for target in targets:
        game = rules.narrate(game, target, kill=target is not None)
    return game


def _fate(game: rules.Game, who: int) -> str:
    return "lives" if game.characters[who].alive else "dies"


def _cast(game: rules.Game, *present: int) -> list[tuple[int, rules.Character]]:
    return [(who, game.characters[who]) for who in present]
