"""The command line: arguments in, messages out."""

from matinee.cli.commands import main

__all__ = ["main"]
