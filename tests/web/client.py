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

    def roll(self, game, seed="friday", printing=None, **options):
        return self("roll", game=game, seed=seed, options=options, printing=printing or {})

    def edit(self, view, changes):
        return self("edit", work=view["work"], changes=changes)


def rolled(view):
    return json.loads(view["work"]["kit"])["rolled"]


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


def fields_in(controls):
    for control in controls:
        yield from fields_in(control["children"]) if control["kind"] == "group" else [control]
