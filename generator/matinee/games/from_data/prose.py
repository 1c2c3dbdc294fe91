"""From Markdown to the blocks of a page. Rolled words are put in afterwards, so they never become markup."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from matinee.base.errors import quoted
from matinee.design.large_print import (
    Block,
    Boxes,
    Figures,
    Heading,
    Item,
    Lines,
    Panel,
    Paragraph,
    Picture,
    Rows,
    Stress,
)
from matinee.games.from_data.braces import Words
from matinee.games.from_data.definition import mistake

LONGEST, MOST_BOXES = 100_000, 60
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "maxNesting": 12}).enable("table")
_BLANKS = re.compile(r"(.*?)\[ *([0-9]+|\{[^{}]+\}) +(box|line)(?:e?s)? *\] *")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
_TIMES = re.compile(r"(?<=[0-9}])\*(?=[0-9{])")  # which Markdown would take as the start of italics


class Setting(NamedTuple):
    """What a text needs from its game."""

    adopt: Callable[[str, str], str]  # checks some words, given where they are, and makes rolls of their draws
    picture: Callable[[str, str], Picture]
    stats: Callable[[str], Sequence[str]]  # gives the stats of a roll that shares points, and otherwise none


class Prose:
    def __init__(self, text: str, where: Callable[[int], str], setting: Setting) -> None:
        """`where` names the place of a line, for an error."""
        if len(text) > LONGEST:
            raise mistake(where(1), f"This text has {len(text):,} characters, and the most is {LONGEST:,}.")
        self._setting, self._where = setting, where
        text = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
        lines = [setting.adopt(line, where(number)) for number, line in enumerate(text.split("\n"), 1)]
        self._tree = SyntaxTreeNode(_MARKDOWN.parse(_TIMES.sub("×", "\n".join(lines))))
        for node in self._tree.walk():
            if node.type == "image":
                setting.picture(unquote(str(node.attrs["src"])), self._place(node))
            elif node.type == "tr" and node.map:
                cells = re.split(r"(?<!\\)\|", lines[node.map[0]].strip(" \t>").removeprefix("|"))
                if lost := "".join(cells[len(node.children) :]).strip():
                    raise mistake(self._place(node), f"{quoted(lost)} is past the table's last column. Add a column.")

    @property
    def has_pictures(self) -> bool:
        return any(node.type == "image" for node in self._tree.walk())

    @property
    def has_a_title(self) -> bool:
        """Say whether the text starts with its only heading of the first level."""
        tags = [node.tag for node in self._tree.children]
        return tags[:1] == ["h1"] and tags.count("h1") == 1

    def blocks(self, words: Words) -> list[Block]:
        return list(self._blocks(self._tree.children, words))

    def _place(self, node: SyntaxTreeNode) -> str:
        while node.parent and not node.map:
            node = node.parent
        return self._where(node.map[0] + 1 if node.parent and node.map else 1)

    def _blocks(self, nodes: Sequence[SyntaxTreeNode], words: Words) -> Iterator[Block]:
        for node in nodes:
            match node.type:
                case "heading":
                    parts = _parts(node.children, words)
                    yield Heading("".join(text for text, _ in parts), minor=node.tag not in ("h1", "h2"))
                case "paragraph":
                    yield from self._paragraph(node.children[0], words)
                case "bullet_list" | "ordered_list":
                    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                        mark = str(number) if node.type == "ordered_list" else ""
                        yield Item(mark, list(self._blocks(item.children, words)))
                case "blockquote":
                    yield Panel(list(self._blocks(node.children, words)), tinted=True)
                case "table":
                    rows = (row for part in node.children for row in part.children)
                    yield Rows([[Paragraph(_parts(cell.children, words)) for cell in row.children] for row in rows])
                case "code_block" | "fence":
                    yield Paragraph([(words.fill(node.content.rstrip("\n")), False)])

    def _paragraph(self, inline: SyntaxTreeNode, words: Words) -> Iterator[Block]:
        """Stats, boxes, lines and pictures each have a line to themselves, even in the middle of a paragraph."""
        lines: list[list[SyntaxTreeNode]] = [[]]
        for node in inline.children:
            lines[-1].append(node)
            if node.type in ("softbreak", "hardbreak"):
                lines.append([])
        pending: list[SyntaxTreeNode] = []
        for line in lines:
            special = self._special(line, words)
            pictures = [node for each in line for node in each.walk() if node.type == "image"]
            pending += [] if special else line
            if (special or pictures or line is lines[-1]) and any(text.strip() for text, _ in _parts(pending, words)):
                yield Paragraph(_parts(pending, words))
                pending = []
            yield from [special] if special else []
            yield from (self._setting.picture(unquote(str(node.attrs["src"])), "") for node in pictures)

    def _special(self, line: Sequence[SyntaxTreeNode], words: Words) -> Block | None:
        text = "".join(node.content for each in line for node in each.walk() if node.type == "text")
        if (alone := re.fullmatch(r" *\{([^{}.]+)\} *", text)) and (stats := self._setting.stats(alone[1])):
            return Figures([(stat, words.fill(f"{{{alone[1]}.{stat}}}")) for stat in stats])
        if not (found := _BLANKS.fullmatch(text)):
            return None
        lead, count = words.fill(found[1]).strip(), re.sub("^-[0-9]+$", "0", words.fill(found[2]))  # as {d6-2} may roll
        if not re.fullmatch("[0-9]{1,3}", count) or int(count) > MOST_BOXES:
            raise mistake(self._place(line[0]), f"Give from 0 to {MOST_BOXES} boxes or lines, not {quoted(count)}.")
        return Boxes(lead, [""] * int(count)) if found[3] == "box" else Lines(lead, int(count))


def _parts(nodes: Sequence[SyntaxTreeNode], words: Words, stress: Stress = False) -> list[tuple[str, Stress]]:
    parts: list[tuple[str, Stress]] = []
    for node in nodes:
        match node.type:
            case "text" | "code_inline":
                parts.append((words.fill(node.content), stress))
            case "softbreak" | "hardbreak":
                parts.append((" " if node.type == "softbreak" else "\n", stress))
            case "strong":
                parts += _parts(node.children, words, True)
            case "em":
                parts += _parts(node.children, words, stress or "italic")
            case "link":
                address = "" if node.markup == "autolink" else f" ({node.attrs['href']})"
                parts += [*_parts(node.children, words, stress), (address, False)]
            case "inline":
                parts += _parts(node.children, words, stress)
    return parts
