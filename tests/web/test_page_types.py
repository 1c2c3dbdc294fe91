"""The page's type check is only as true as its copy of the service's shapes."""

import re

import msgspec.inspect as kinds
import pytest

from matinee.base.files import Upload
from matinee.web.catalogue import PAGE, Catalogue
from matinee.web.events.building import Build
from matinee.web.events.form import EventForm
from matinee.web.events.service import Opened
from matinee.web.events.sheet import SheetView
from matinee.web.file_kinds import FileKind
from matinee.web.proof import Changes, View
from matinee.web.service import Alternative, OwnGame, PastKit
from matinee.web.spots import Spot

SOURCE = (PAGE / "js" / "types.d.ts").read_text("utf-8")
INTERFACES = {
    name: dict(re.findall(r"^  (\w+): (.+);", body, re.M))
    for name, body in re.findall(r"^interface (\w+) \{(.*?)^\}", SOURCE, re.M | re.S)
}
PLAIN = {
    kinds.StrType: "string",
    kinds.BytesType: "string",
    kinds.IntType: "number",
    kinds.FloatType: "number",
    kinds.BoolType: "boolean",
    kinds.NoneType: "null",
    kinds.AnyType: "unknown",
}


def written(kind, shapes):
    """A type as TypeScript spells it. Each struct that it holds is added to `shapes`."""
    match kind:
        case kinds.StructType() | kinds.DataclassType():
            if (name := kind.cls.__name__) not in shapes:
                shapes[name] = {}
                shapes[name] = {field.encode_name: written(field.type, shapes) for field in kind.fields}
            return name
        case kinds.ListType():
            return f"{written(kind.item_type, shapes)}[]"
        case kinds.DictType():
            return f"Record<string, {written(kind.value_type, shapes)}>"
        case kinds.TupleType():
            return f"[{', '.join(written(item, shapes) for item in kind.item_types)}]"
        case kinds.UnionType():
            return " | ".join(written(member, shapes) for member in kind.types)
        case kinds.LiteralType():
            return "string"
    return PLAIN[type(kind)]


SHAPES = {}
for sent in (
    Catalogue,
    FileKind,
    View,
    Changes,
    PastKit,
    OwnGame,
    Spot,
    Alternative,
    Upload,
    EventForm,
    SheetView,
    Opened,
    Build,
):
    written(kinds.type_info(sent), SHAPES)


@pytest.mark.parametrize("name", sorted(SHAPES.keys() | INTERFACES.keys()))
def test_an_interface_has_its_structs_fields_and_types(name):
    assert INTERFACES.get(name) == SHAPES.get(name)
