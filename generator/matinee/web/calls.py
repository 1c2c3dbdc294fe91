"""From a call's name and JSON to the service, and its answer or its faults back."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from matinee.base.errors import Fault, MatineeError
from matinee.web.proof import View
from matinee.web.service import Service
from matinee.web.supplies import FontLost
from matinee.web.wording import for_the_page

JSON, BYTES = "application/json", "application/octet-stream"


class Answer(NamedTuple):
    status: int  # as in HTTP
    kind: str
    body: bytes


class Calls:
    """It owns a service, so only one thread may use it at a time."""

    def __init__(self, service: Service) -> None:
        self._service, self._calls = service, _calls_of(service)

    def answer(self, name: str, body: bytes) -> Answer:
        if name.startswith("event_") and "event_show" not in self._calls:
            from matinee.web.events.service import EventService  # late: the static site fetches it only when needed

            self._calls |= _calls_of(EventService(self._service.supplies))
        if name not in self._calls:
            return _refusal(404, MatineeError("Matinee has no such call. Reload the page."))
        method, arguments = self._calls[name]
        try:
            given = msgspec.json.decode(body, type=arguments)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            return _refusal(400, MatineeError(f"Matinee could not read that request: {error}."))
        try:
            result = method(**msgspec.structs.asdict(given))
        except MatineeError as error:
            return _refusal(409 if isinstance(error, FontLost) else 422, error)
        except RecursionError:  # an option's value can be just shallow enough to be read
            return _refusal(400, MatineeError("Matinee could not read that request: it is nested too deeply."))
        if isinstance(result, View):
            result.warnings = [for_the_page(warning) for warning in result.warnings]
        return (
            Answer(200, BYTES, result) if isinstance(result, bytes) else Answer(200, JSON, msgspec.json.encode(result))
        )


def _arguments(method: Callable[..., Any]) -> type[msgspec.Struct]:
    fields = [
        (name, each.annotation) if each.default is each.empty else (name, each.annotation, each.default)
        for name, each in inspect.signature(method).parameters.items()
    ]
    return msgspec.defstruct("Arguments", fields, forbid_unknown_fields=True)


def _refusal(status: int, error: MatineeError) -> Answer:
    faults = [_said(fault) for fault in error.faults]
    return Answer(status, JSON, msgspec.json.encode({"message": for_the_page(error.message), "faults": faults}))


def _said(fault: Fault) -> dict[str, str]:
    message = for_the_page(fault.message)
    return {"message": message[:1].upper() + message[1:], "field": fault.path or fault.option}


def _calls_of(service: object) -> dict[str, tuple[Callable[..., Any], type[msgspec.Struct]]]:
    methods = inspect.getmembers(service, inspect.ismethod)
    return {name: (method, _arguments(method)) for name, method in methods if not name.startswith("_")}
