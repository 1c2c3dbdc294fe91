import jinja2
import pytest

from matinee.printing.html import compiling


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    (tmp_path / "sign.html").write_text("Hello, {{ name }}")
    return tmp_path


def sign(folder, *, new_process=True):
    if new_process:
        compiling._COMPILED.clear()
    return compiling.environment(folder).get_template("sign.html").render(name="<Bo>")


def test_a_template_is_compiled_once(folder, monkeypatch):
    first = sign(folder)
    monkeypatch.delattr(jinja2.Environment, "compile")
    assert sign(folder) == first == "Hello, &lt;Bo&gt;"


@pytest.mark.parametrize("new_process", [True, False])
def test_a_changed_template_is_compiled_again(folder, new_process):
    sign(folder)
    (folder / "sign.html").write_text("Howdy, {{ name }}")
    assert sign(folder, new_process=new_process) == "Howdy, &lt;Bo&gt;"


@pytest.mark.parametrize("kept", [0, 20, 80, -5])
def test_a_file_that_was_cut_short_costs_only_time(folder, kept):
    first = sign(folder)
    (file,) = (folder / "__pycache__").iterdir()
    file.write_bytes(file.read_bytes()[:kept])
    assert sign(folder) == first


def test_a_folder_that_cannot_be_written_costs_only_time(folder):
    (folder / "__pycache__").write_text("A file is in the way.")
    assert sign(folder) == "Hello, &lt;Bo&gt;"


def test_where_python_writes_no_bytecode_it_is_kept_only_in_memory(folder, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    first = sign(folder)
    monkeypatch.delattr(jinja2.Environment, "compile")
    assert sign(folder, new_process=False) == first
    assert [file.name for file in folder.iterdir()] == ["sign.html"]
