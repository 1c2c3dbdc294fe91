"""Asking about a sheet. A question that has been answered before is not asked again."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import tomli
from msgspec.structs import replace

from matinee.base.errors import quoted
from matinee.convention.signups.questions import Question, Reply, question_id
from matinee.convention.signups.sheet_map import Column, Fact

NOBODY = "it is no person"
_EFFECTS = {
    "wait": Fact(waits=True),
    "guest": Fact(more=1),
    "gm": Fact(role="gm"),
    "volunteer": Fact(role="volunteer"),
    "reluctant": Fact(role="reluctant"),
    "skip": Fact(out=NOBODY),
}


def effect(answer: str, reason: str = "") -> Fact:
    return Fact(out=reason) if answer == "leave-out" else _EFFECTS.get(answer, Fact())


@cache
def _wording() -> dict[str, Any]:
    return tomli.loads(files(__package__).joinpath("questions.toml").read_text("utf-8"))


class Interview:
    def __init__(self, answers: Mapping[str, str], leave_out: Collection[str]) -> None:
        self.answers, self._leave_out, self._asked = dict(answers), leave_out, dict[str, Question]()

    def ask(
        self,
        kind: str,
        cell: str,
        column: Column | None = None,
        *,
        first: str = "",
        own: Mapping[str, str] | None = None,
        leave_out: Mapping[str, str] | None = None,
        once: bool = False,
    ) -> tuple[str, Fact]:
        """Give the answer and its effect. If there is none yet, give the likeliest, with the question in its effect.

        `first` is the likeliest answer, and `own` holds any that come before the usual ones. `leave_out` gives the
        kind of row that is the same as an answer. A question is asked for each column, unless it is asked `once`.
        """
        wording, kinds = _wording()[kind], leave_out or {}
        labels = {**(own or {}), **wording.get("answers", _wording()["fates"]), **(own or {})}
        id = question_id(kind, cell, column.heading if column and not once else "")
        answer = next((each for each in kinds if kinds[each] in self._leave_out), self.answers.get(id, ""))
        asked: tuple[Question, ...] = ()
        if answer not in labels:
            order = sorted(labels, key=lambda each: each != first)
            replies = [
                Reply(each, labels[each], ("leave_out", kinds[each]) if each in kinds else None) for each in order
            ]
            text = wording["text"].format(cell=quoted(cell), column=column)
            answer, asked = order[0], (self._asked.setdefault(id, Question(id, text[0].upper() + text[1:], replies)),)
        if answer == "party":
            return answer, self.counted(cell or "a blank")
        reason = wording.get("reason", "the sheet says {cell}").format(cell=quoted(cell), column=column)
        return answer, replace(effect(answer, reason), questions=asked)

    def counted(self, text: str) -> Fact:
        """Ask how many guests some words add."""
        answer, doubt = self.ask("guests", text)
        return replace(doubt, more=int(answer))
