import jinja2
import pytest

from matinee.printing.html import compiling


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    (tmp_path / "sign.html").write_text("Hello, {{ name }}")
    return tmp_path


def sign(folder):
    return compiling.environment(folder).get_template("sign.html").render(name="<Bo>")


def test_a_template_is_compiled_once(folder, monkeypatch):
    first = sign(folder)
    monkeypatch.delattr(jinja2.Environment, "compile")
    assert sign(folder) == first == "Hello, &lt;Bo&gt;"


def test_a_changed_template_is_compiled_again(folder):
    sign(folder)
    (folder / "sign.html").write_text("Howdy, {{ name }}")
    assert sign(folder) == "Howdy, &lt;Bo&gt;"


def test_a_folder_that_cannot_be_written_costs_only_time(folder):
    (folder / "__pycache__").write_text("A file is in the way.")
    assert sign(folder) == "Hello, &lt;Bo&gt;"


def test_where_python_writes_no_bytecode_none_is_written(folder, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    sign(folder)
    assert [file.name for file in folder.iterdir()] == ["sign.html"]
