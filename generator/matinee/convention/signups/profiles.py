"""A column's profile: its heading, and a count of its answers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from matinee.base.words import plain
from matinee.convention.signups.times import has_day, is_time, slots_in
from matinee.spreadsheets import Row

_SAMPLE = 60  # a column is judged by its commonest answers
BESIDE_THE_POINT = re.compile(
    r"timestamp|submi|signed|complet|modified|created|updated|registered|(order|booking|purchase|payment|registration|"
    r"sign ?up|response|check ?in) (date|time)|\bpaid\b|birth|\bdob\b|\bage\b|phone|mobile|emergency|contact|parent|"
    r"guardian|buyer|purchaser|invoice|billing|referr|\bhear\b|\b(ends?|finish|duration|length)\b|before|previous|"
    r"played|experience|favou?rite|\blast (year|time)|lunch|dinner|breakfast|\bmeal|pizza|hotel|parking|shirt|diet|"
    r"allerg|newsletter|character|price|arriv|checked in|joined|membership|consent|photo|marketing|"
    r"mailing|travel|\bfind (us|out)\b"
)
BY_A_MEAL = re.compile(r"\b(before|after|pre|post) (lunch|dinner)\b")  # a time of day
_REVERSED = re.compile(
    r"\b(unavailab|unable|busy|(?<!at )least\b|(already|have|have you) played)|"
    r"\b(not|can ?t|cannot|won ?t) (you )?(be )?(make|attend|do|come|free|available)"
)
REMARKS = re.compile(r"note|comment|remark|anything else|request")


@dataclass
class Column:
    index: int
    heading: str
    answers: Counter[str]
    height: int  # in rows, blank ones included

    @property
    def words(self) -> str:
        return plain(self.heading)

    @property
    def beside_the_point(self) -> bool:
        return bool(BESIDE_THE_POINT.search(BY_A_MEAL.sub("", self.words)))

    @property
    def is_reversed(self) -> bool:
        """Tell whether the heading asks when someone can't come, or which games they have had enough of."""
        question = re.split(r"(?i)[?(]|\bif\b", self.heading)[0]  # what follows is guidance
        return bool(_REVERSED.search(plain(question)))

    def share(self, test: Callable[[str], object]) -> float:
        """Give the share of the column's answers that pass a test."""
        sample = self.answers.most_common(_SAMPLE)
        return sum(times for answer, times in sample if test(answer)) / (sum(times for _, times in sample) or 1)

    @property
    def holds_times(self) -> bool:
        return self.share(lambda cell: all(map(is_time, slots_in(cell)))) > 0.5

    @property
    def holds_stamps(self) -> bool:
        """Tell whether these are the moments at which people signed up."""
        varied = len(self.answers) > 0.8 * self.answers.total()
        return (
            varied and self.share(lambda cell: has_day(cell) and re.search(r"\d:\d\d:(?!00)|\d:\d[1-46-9]", cell)) > 0.5
        )


def columns_of(header: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    width = max(len(header), *(len(row.cells) for row in rows), 0)
    headings = [*header, *[""] * (width - len(header))]
    return [
        Column(n, headings[n], Counter(filter(None, (row.cell(n) for row in rows))), len(rows)) for n in range(width)
    ]
