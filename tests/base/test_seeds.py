import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import matinee
from matinee.base import seeds

texts = st.text().filter(str.strip)


@pytest.mark.parametrize(
    ("one", "other"), [(42, "42"), (0, "0"), (" Friday\n", "friday"), ("cafe\u0301", "CAFÉ"), ("Straße", "STRASSE")]
)
def test_spellings_of_one_seed(one, other):
    assert matinee.roll("snakes", one).to_json() == matinee.roll("snakes", other).to_json()


@given(texts)
def test_a_seed_typed_back_is_the_same_seed(text):
    assert seeds.normalise(seeds.normalise(text)) == seeds.normalise(text)


@pytest.mark.parametrize("seed", ["", "  ", True, 1.5, b"x", "\udcff"])
def test_what_is_no_seed(seed):
    with pytest.raises(matinee.MatineeError, match="seed"):
        matinee.roll("snakes", seed)


def test_an_invented_seed_is_a_few_words_that_rebuild_the_kit():
    kit = matinee.roll("snakes")
    assert re.fullmatch(r"[a-z]+-[a-z]+-[a-z]+", kit.seed)
    assert matinee.roll("snakes", kit.seed) == kit


@given(texts)
def test_a_folder_name_is_safe(text):
    name = seeds.folder_name("snakes", seeds.normalise(text))
    assert re.fullmatch(r"snakes-[\w-]+", name)
    assert len(name.encode()) < 255


def test_seeds_that_look_alike_get_different_folders():
    names = [seeds.folder_name("snakes", seed) for seed in ("a-b", "a b", "a/b", "../a/b", "x" * 50, "x" * 51)]
    assert names[0] == "snakes-a-b"
    assert len(set(names)) == len(names)
