"""Calling the service as the page does: JSON in, JSON or bytes out."""

import base64
import json

from matinee.web.calls import JSON, Calls
from matinee.web.service import Service


class Client:
    def __init__(self):
        self.calls = Calls(Service())

    def answer(self, call, **arguments):
        status, kind, body = self.calls.answer(call, json.dumps(arguments).encode())
        return status, json.loads(body) if kind == JSON else body

    def __call__(self, call, **arguments):
        status, body = self.answer(call, **arguments)
        assert status == 200, body
        return body

    def refusal(self, call, **arguments):
        status, body = self.answer(call, **arguments)
        assert status == 422
        return body

    def roll(self, game, seed="friday", printing=None, played=(), **options):
        order = {"game": game, "options": options, "played": played}
        view = self("show", work={"kit": "", "printing": printing or {}, "order": order})
        return self("show", work=view["work"] | {"draft": {"seed": seed}}, played=played)

    def follow(self, link):
        return self.answer("show", work={"kit": "", "printing": {}, "order": {"game": "", "link": link}})[1]

    def enter(self, view, entries):
        """Type in the draft, and give the view that follows, whatever it refuses."""
        return self("show", work=view["work"] | {"draft": view["work"]["draft"] | entries})

    def edit(self, view, changes):
        edited = self.enter(view, {f"values/{path}": value for path, value in changes.items()})
        assert edited["refused"] == []
        return edited


def rolled(view):
    return json.loads(view["work"]["kit"])["rolled"]


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


def fields_in(controls):
    for control in controls:
        yield from fields_in(control["children"]) if control["kind"] == "group" else [control]
