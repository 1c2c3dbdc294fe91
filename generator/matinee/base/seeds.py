"""Seeds: any text that a person can type back from paper."""

import hashlib
import random
import re
import unicodedata

from matinee.base.errors import MatineeError, mention, quoted

_MOODS = (
    "amber angry atomic bitter bold brave chilly cosmic crafty dizzy dusty eerie fancy foggy frantic giant "
    "gloomy golden hasty hidden hungry icy jolly lucky mighty noisy polite rusty secret sleepy sneaky velvet"
)
_THINGS = (
    "anchor badger banjo beetle biscuit cactus camel candle cobra comet donkey dragon falcon ferret goblin kettle "
    "lantern lemon lizard magnet mango otter parrot pickle pilot robot rocket spider tiger trumpet walrus wizard"
)
_DEEDS = (
    "attacks awakes bites calls crawls creeps dances dives dreams escapes falls flies glows growls hides howls "
    "hunts knocks lands laughs lives lurks melts returns rides rises roars sings sinks strikes waits wins"
)
_CODE_LETTERS = "ACDEFHJKLMNPRTUVWXY34679"  # none that is mistaken for another in small type


def normalise(seed: object) -> str:
    """Give a seed its one spelling: trimmed, case folded and NFC."""
    if isinstance(seed, bool) or not isinstance(seed, str | int):
        raise MatineeError(f"The seed must be text or a whole number, not {quoted(seed)}.")
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFD", str(seed).strip()).casefold())
    if not text:
        raise MatineeError(f"The seed is empty. Give any text, such as {mention('seed', 'friday')}, or leave it out.")
    if any(unicodedata.category(char) == "Cs" for char in text):
        raise MatineeError(f"The seed {quoted(text)} is not valid text. Set the terminal to UTF-8 and type it again.")
    return text


def invent(luck: str | None = None) -> str:
    """Make up three words. The same `luck` gives the same ones."""
    chooser = random.Random(luck)
    return "-".join(chooser.choice(words.split()) for words in (_MOODS, _THINGS, _DEEDS))


def given_or_invented(seed: object) -> str:
    return invent() if seed is None else normalise(seed)


def kit_code(game: str, seed: str) -> str:
    """Give the five characters that tell one kit's cut pieces from another's."""
    digest = hashlib.sha256(f"{game}/{seed}".encode()).digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:5])


def folder_name(game: str, seed: str) -> str:
    """Make a name that is safe on every system. Where it can't hold the seed, the kit code keeps it distinct."""
    slug = re.sub(r"[\W_]+", "-", seed)[:40].strip("-")
    parts = (game, slug) if slug == seed else (game, slug, kit_code(game, seed).lower())
    return "-".join(filter(None, parts))
