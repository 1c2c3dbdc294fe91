"""Turning a text file's bytes into text."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

from matinee.base.errors import MatineeError, mention, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What spreadsheets save as plain "CSV" around the world, likeliest first.
_LEGACY = ("cp1252", "cp1250", "mac_roman", "cp1251", "cp850", "cp932", "gb18030")
_CONSOLES = ("cp437", "cp850", "cp852", "cp866", "cp1252")
_PUNCTUATION = "‘’“”–—…\N{NO-BREAK SPACE}"
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")
_ADVICE = f'Save it as "CSV UTF-8", or name its encoding, as in {mention("encoding", "cp1250")}.'


def decode(raw: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """Return a file's text, with a warning if its encoding had to be guessed."""
    sure = encoding or next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    if not sure and raw[:400].count(0) > len(raw[:400]) / 5:
        sure = "utf-16-le" if raw[1::2][:200].count(0) > raw[::2][:200].count(0) else "utf-16-be"
    if not sure and b"\0" in raw.rstrip(b"\0"):
        raise MatineeError("This is not a text file or a workbook: it holds zero bytes. Save it as CSV, XLSX or ODS.")
    try:
        text, doubts = raw.decode(sure or "utf-8"), list[str]()
    except LookupError:
        message = f"Unknown {mention('encoding')} {quoted(encoding)}. Try utf-8, cp1252 or mac_roman."
        raise MatineeError(message) from None
    except UnicodeError as error:
        if sure or re.search(rb"[\xc3-\xc5][\x80-\xbf].*[\xc3-\xc5][\x80-\xbf]", raw[:100_000], re.S):
            line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
            raise MatineeError(f"Line {line} is not {sure or 'utf-8'} text, as the rest is. {_ADVICE}") from None
        text, doubts = _legacy(raw)
    return _unredirected(text.rstrip("\0\x1a").lstrip("\ufeff")), doubts


def _unredirected(text: str) -> str:
    """Undo what older PowerShell does to output that is sent to a file: it reads UTF-8 in the console's code page.

    Matinee's CSV starts with a byte order mark, so the letters that the mark turned into show which page that was.
    """
    for page in _CONSOLES:
        if text.startswith(codecs.BOM_UTF8.decode(page, errors="replace")):
            with suppress(UnicodeError):
                # Windows keeps a byte that the page lacks as the control code of the same number.
                parts = re.split("([\x80-\x9f])", text)
                raw = b"".join(part.encode("latin-1" if n % 2 else page) for n, part in enumerate(parts))
                return raw.decode("utf-8-sig")
    return text


def _legacy(raw: bytes) -> tuple[str, list[str]]:
    """Decode text that is not UTF-8, in the encoding that gives the smallest share of odd words."""
    readings = []
    for encoding in _LEGACY:
        try:
            text = raw.decode(encoding)
        except UnicodeError:
            continue
        words = [word for word in dict.fromkeys(_WORD.findall(text[:200_000])) if not word.isascii()]
        odd = [word for word in words if _odd(word)]
        readings.append((len(odd) / max(1, len(words)), encoding, text, words))
    if not readings or (best := min(readings, key=lambda reading: reading[0]))[0] > 0.5:
        raise MatineeError(f"This file is not UTF-8, and its encoding is unclear. {_ADVICE}")
    _, encoding, text, words = best
    sample = ", ".join(words[:4])
    return text, [f"The file is not UTF-8, so it was read as {encoding}: {sample}. Is that wrong? {_ADVICE}"]


def _odd(word: str) -> bool:
    """Tell whether a word is spelt as no language would spell it."""
    if not (letters := word.translate(dict.fromkeys(map(ord, _PUNCTUATION)))):
        return False
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in letters}
    foreign = "".join("." if letter.isascii() else "x" for letter in letters)
    humped = any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
    if not letters.isalpha() or humped or "HALFWIDTH" in scripts or re.search("[“”–—…‘]\\w", word[1:]):
        return True
    return "LATIN" in scripts and (len(scripts) > 1 or "xxxx" in foreign or (len(foreign) > 2 and "." not in foreign))
