"""Putting a sheet's questions to the person at the terminal."""

import sys
from collections.abc import Callable
from typing import TypeVar

import click

from matinee.cli.terminal import say
from matinee.convention.signups.questions import Question, Unanswered

Result = TypeVar("Result")


def asking(attempt: Callable[[list[str]], Result], given: object) -> Result:
    """Try until no question is left. One answer may settle or raise others, so they are asked one at a time."""
    answers = [str(answer) for answer in given] if isinstance(given, list | tuple) else []
    while True:
        try:
            return attempt(answers)
        except Unanswered as error:
            if not (error.questions and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
                raise
            answers.append(_answer(error.questions[0]))


def _answer(question: Question) -> str:
    lines = [f"  {n}. {reply.label}" for n, reply in enumerate(question.replies, 1)]
    say("\n".join([f"\n{question.text} {question.cells}".rstrip(), *lines]), err=True)
    reply = question.replies[click.prompt("Your answer", 1, type=click.IntRange(1, len(lines)), err=True) - 1]
    return f"{question.id}={reply.value}"
