"""Starting and opening events, which needs to know Matinee's games and their options."""

from msgspec import structs

from matinee.base.errors import MatineeError
from matinee.base.files import Location, Upload
from matinee.convention.event import naming
from matinee.convention.event.file import open_event
from matinee.convention.event.model import Event
from matinee.convention.pack.options import FOR_ONE_RUN, PATHS, PackRequest
from matinee.games import GAMES


def new_event(seed: str) -> Event:
    return Event(seed, naming.offers_of(GAMES))


def opened(file: Location | Upload) -> Event:
    event = open_event(file, GAMES)
    try:
        return ready(event)
    except MatineeError as error:
        raise error.reworded(f"{file}: ") from None


def ready(event: Event) -> Event:
    """Check the options that a saved event brings, and give it any game that Matinee has gained since.

    A saved event never chooses what is read from the disk.
    """
    options = {name: value for name, value in event.options.items() if name not in (*PATHS, *FOR_ONE_RUN)}
    offers = event.offers | naming.offers_of(GAMES)
    return structs.replace(event, options=PackRequest.parse(options).lasting(), offers=offers)
