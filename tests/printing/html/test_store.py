"""Blanks come from the package, the cache or WeasyPrint, and a kit can't tell which."""

import errno
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import matinee
from matinee.base.assets import TEMPLATE_FONTS, TEMPLATES
from matinee.design.pieces import Sheet
from matinee.games import GAMES, find_game
from matinee.printing.html import blanks, store, weasy
from matinee.printing.job import Look
from matinee.printing.layout.paper import PAPERS
from matinee.printing.press import Press
from matinee.printing.text.library import FontLibrary
from matinee.publish.blank_list import blank_sheets
from tests.support import files_in, run_apart

pytestmark = pytest.mark.thorough

KIT = matinee.roll("slashfest", "x")


def build(folder):
    return files_in(matinee.render(KIT, folder, only="scene-log"))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MATINEE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "blanks"


def test_all_three_routes_give_the_same_bytes(cache, tmp_path, monkeypatch):
    laid_out = build(tmp_path / "a")
    monkeypatch.setattr(weasy, "layouts", None)
    assert build(tmp_path / "b") == laid_out
    monkeypatch.setattr(store, "BLANKS", cache.rename(tmp_path / "package"))
    assert (build(tmp_path / "c"), cache.exists()) == (laid_out, False)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_blank_is_the_same_whichever_others_were_laid_out_with_it(game):
    look, shop, fonts = Look(game.theme, PAPERS["a4"]), Press().blanks, FontLibrary()
    sheets = {sheet.template: sheet for sheet in blank_sheets(game)}.values()
    bodies = [shop.templates(look).body(sheet, look.paper) for sheet in sheets]
    assert shop.lay_out(look, bodies, fonts) == [shop.lay_out(look, [body], fonts)[0] for body in bodies]


@pytest.mark.parametrize("damage", [lambda data: data[:40], lambda data: data[:-9] + b"x" * 9, lambda data: b""])
def test_a_damaged_cache_is_mended(cache, tmp_path, damage):
    right, sound = build(tmp_path / "a"), files_in(cache)
    for file in cache.glob("*/*"):
        file.write_bytes(damage(file.read_bytes()))
    assert (build(tmp_path / "b"), files_in(cache)) == (right, sound)


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC])
def test_a_cache_that_cannot_be_written_costs_only_time(cache, tmp_path, monkeypatch, code):
    write = Path.write_bytes

    def refuse(file, data):
        if cache in file.parents:
            write(file, data[:5])
            raise OSError(code, "No")
        return write(file, data)

    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert "kit.pdf" in build(tmp_path / "a")
    assert files_in(cache) == {}


def test_a_file_in_the_caches_place_costs_only_time(cache, tmp_path):
    cache.parent.write_text("not a folder")
    assert "kit.pdf" in build(tmp_path / "a")


def test_two_builds_can_share_an_empty_cache(cache, tmp_path):
    def run(name):
        return run_apart("kit", "slashfest", "--seed", "x", "--only", "scene-log", "--out", name, cwd=tmp_path).status

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(run, "ab")) == [0, 0]
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b") == build(tmp_path / "c")


def test_the_cache_keeps_to_its_size(cache, tmp_path, monkeypatch):
    build(tmp_path / "a")
    monkeypatch.setattr(store, "MOST_BYTES", most := sum(map(len, files_in(cache).values())) + 100)
    matinee.render(KIT, tmp_path / "b", only="scene-log", paper="letter")
    assert sum(map(len, files_in(cache).values())) <= most
    assert [folder.name for folder in cache.glob("*-colour") if any(folder.iterdir())] == ["letter-colour"]


def test_a_first_build_shows_its_progress(cache):
    steps, look = [], Look(find_game("slashfest").theme, PAPERS["a4"])
    for _ in range(2):
        Press(lambda *step: steps.append(step[1:])).blanks.for_sheets(look, blank_sheets(GAMES[1])[:2], FontLibrary())
    assert (steps[0], steps[-1], steps.count((2, 2))) == ((0, 2), (2, 2), 1)


@pytest.mark.parametrize("name", ["slashfest/log.html", "slashfest/log.css", "print.css", "Jost-Bold.ttf"])
def test_a_changed_template_stylesheet_or_font_changes_the_name(tmp_path, monkeypatch, name):
    def blank_name():
        look, shop = Look(GAMES[1].theme, PAPERS["a4"], templates=tmp_path), Press().blanks
        sheet = next(sheet for sheet in blank_sheets(GAMES[1]) if sheet.template == "slashfest/log.html")
        return shop.name(look, shop.templates(look).body(Sheet(sheet.template, layout=sheet.layout), look.paper))

    shutil.copytree(TEMPLATES, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(blanks, "TEMPLATE_FONTS", shutil.copytree(TEMPLATE_FONTS, tmp_path, dirs_exist_ok=True))
    before = blank_name()
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes() + b"x")
    assert blank_name() != before
