import pytest

from matinee.games import GAMES
from tests.web.client import Client


@pytest.fixture(scope="session")
def page():
    return Client()


@pytest.fixture(params=[game.id for game in GAMES])
def view(page, request):
    return page.roll(request.param)


@pytest.fixture
def snakes(page):
    return page.roll("snakes")
