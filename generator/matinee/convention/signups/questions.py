"""The questions that a sheet raises, and the organiser's answers to them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from matinee.base.errors import Fault, MatineeError, faulty_file, mention
from matinee.base.files import digest
from matinee.base.shell import local_word
from matinee.base.words import counted, plain, plural

MOST_OFFERED = 6  # games, slots or people, as answers to one question
_MOST_ROWS_NAMED = 12


class Reply(NamedTuple):
    value: str
    label: str
    flag: tuple[str, str] | None = None  # another option that gives this answer, with its value


@dataclass(eq=False)
class Question:
    id: str
    text: str
    replies: Sequence[Reply]  # the likeliest first
    rows: dict[int, str] = field(default_factory=dict)  # those that it concerns, each with a name or a cell to show

    @property
    def cells(self) -> str:
        shown = [f"{row} ({text})" if text else str(row) for row, text in list(self.rows.items())[:_MOST_ROWS_NAMED]]
        return f"See {rows_named(shown, len(self.rows))}." if shown else ""

    def flag(self, reply: Reply) -> str:
        option, value = reply.flag or ("answer", f"{self.id}={reply.value}")
        return mention(option, local_word(value))


def rows_named(rows: Sequence[object], count: int = 0) -> str:
    """Name some rows inside a sentence, as in "rows 6 and 7"."""
    shown, count = [str(row) for row in rows[:_MOST_ROWS_NAMED]], count or len(rows)
    if count > len(shown):
        shown.append(f"{count - len(shown)} more")
    return f"{plural(count, 'row')} {' and '.join(filter(None, (', '.join(shown[:-1]), shown[-1])))}"


def answer_key(text: str) -> str:
    return plain(text).replace(" ", "-")


def question_id(kind: str, about: str, heading: str = "") -> str:
    """Case, accents and punctuation make no new question, but a sign such as a star or a question mark does."""
    signs = "".join(each for each in about if each == "?" or unicodedata.category(each)[0] == "S")
    words = f"{plain(heading)} {plain(about) + signs if plain(about) else about}".strip()
    return f"{kind}-{digest(words.encode())[:6]}"


class Unanswered(MatineeError):
    """A sheet that can't be seated until some questions are answered."""

    questions: Sequence[Question] = ()

    @classmethod
    def of(cls, file: str, questions: Sequence[Question], faults: Sequence[Fault]) -> "Unanswered":
        lines = [faulty_file(file, faults).message] if faults else []
        lines.append(
            f"{file} raises {counted(len(questions), 'question')}, so nothing was written. "
            "Run the command again with one answer to each. The likeliest answer is first."
        )
        asked = []
        for question in questions:
            replies = [f"    {reply.label}: {question.flag(reply)}" for reply in question.replies]
            lines.append(words := "\n".join([f"  {question.text} {question.cells}".rstrip(), *replies]))
            asked.append(Fault(words.strip(), row=next(iter(question.rows), 0), option="answer"))
        error = cls("\n".join(lines), [*faults, *asked])
        error.questions = () if faults else questions  # answers alone would not get the sheet seated
        return error
