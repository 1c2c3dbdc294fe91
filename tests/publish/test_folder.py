import errno
from pathlib import Path

import pytest

import matinee
from matinee.base.errors import MachineError
from tests.support import files_in


def build(kit, folder, only="event-cards", **options):
    return matinee.render(kit, folder, only=only, **options)


def test_printing_again_replaces_our_own_files_and_leaves_the_rest(friday, tmp_path):
    build(friday, tmp_path)
    (tmp_path / "parts" / "notes.txt").write_text("mine")
    build(friday, tmp_path, handouts=True)
    build(friday, tmp_path, handouts=False, paper="letter")
    assert set(files_in(tmp_path)) == {"kit.json", "kit.pdf", "manifest.json", "parts/cards.pdf", "parts/notes.txt"}


def test_another_kit_needs_force(friday, tmp_path):
    before = files_in(build(friday, tmp_path))
    other = matinee.roll("snakes", "friday", players=6)
    with pytest.raises(matinee.MatineeError, match=r"different kit.*--force"):
        build(other, tmp_path)
    assert files_in(tmp_path) == before
    assert matinee.load(build(other, tmp_path, force=True)) == other


@pytest.mark.parametrize("name", ["kit.json", "kit.pdf", "manifest.json", "parts/cards.pdf"])
@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_that_is_not_ours_is_kept(friday, tmp_path, name, built_before):
    if built_before:
        build(friday, tmp_path)
    (tmp_path / "parts").mkdir(exist_ok=True)
    (tmp_path / name).write_text("my own work")
    before = files_in(tmp_path)
    with pytest.raises(matinee.MatineeError, match=Path(name).name):
        build(friday, tmp_path)
    assert files_in(tmp_path) == before


def test_an_edited_kit_prints_into_its_own_folder_untouched(friday, tmp_path):
    file = build(friday, tmp_path) / "kit.json"
    edited = friday.to_json().replace('"friday"', '"Friday"').replace("Knit one", "Drop one").encode("utf-8-sig")
    file.write_bytes(edited)
    before = (tmp_path / "kit.pdf").read_bytes()
    build(matinee.load(file), tmp_path)
    assert file.read_bytes() == edited
    assert (tmp_path / "kit.pdf").read_bytes() != before


def test_a_folder_in_a_files_place_stops_even_force(friday, tmp_path):
    (tmp_path / "manifest.json").mkdir()
    with pytest.raises(matinee.MatineeError, match="is a folder"):
        build(friday, tmp_path, force=True)
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize(("code", "error"), [(errno.ENOSPC, MachineError), (errno.EACCES, matinee.MatineeError)])
def test_a_failed_write_leaves_nothing(friday, tmp_path, monkeypatch, code, error):
    write = Path.write_bytes

    def fail_late(file, data):
        if "manifest" in file.name:
            raise OSError(code, "No luck")
        return write(file, data)

    monkeypatch.setattr(Path, "write_bytes", fail_late)
    with pytest.raises(matinee.MatineeError, match="No luck") as raised:
        build(friday, tmp_path / "new" / "kit")
    assert raised.type is error
    assert list(tmp_path.iterdir()) == []


def test_a_file_held_open_by_a_viewer_leaves_the_old_kit_whole(friday, tmp_path, monkeypatch):
    before, replace = files_in(build(friday, tmp_path)), Path.replace

    def locked(file, target):
        if "cards.pdf" in (file.name, Path(target).name):
            raise PermissionError(errno.EACCES, "In use", str(file), None, str(target))
        return replace(file, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(matinee.MatineeError, match=r"parts.cards\.pdf: In use"):
        build(friday, tmp_path, paper="letter")
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("killed", [False, True], ids=["ctrl-c", "killed"])
@pytest.mark.parametrize("done", [False, True], ids=["before", "after"])
@pytest.mark.parametrize("step", range(4))
def test_a_build_that_is_stopped_at_any_rename_can_be_run_again(friday, tmp_path, monkeypatch, step, done, killed):
    before, steps = files_in(build(friday, tmp_path, handouts=True)), iter(range(99))

    def stopping(real):
        def act(file, *arguments, **named):
            stop = not file.name.endswith(".new") or real.__name__ == "replace"
            stop = stop and next(steps) == step
            if done or not stop:
                real(file, *arguments, **named)
            if stop:
                if killed:  # nothing is put back
                    patch.setattr("matinee.base.files._put_back", lambda *arguments: None)
                    patch.setattr(Path, "unlink", lambda *arguments: None)
                raise KeyboardInterrupt

        return act

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stopping(Path.replace))
        patch.setattr(Path, "unlink", stopping(Path.unlink))
        build(friday, tmp_path, paper="letter", handouts=False)
    assert killed or files_in(tmp_path) == before
    again = {"ink": "low", "paper": "legal", "handouts": False}
    fresh = build(friday, tmp_path.parent / tmp_path.name.upper(), **again)
    assert files_in(build(friday, tmp_path, **again)) == files_in(fresh)
