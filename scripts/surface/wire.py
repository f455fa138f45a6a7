"""The JSON that the server takes and sends, from the structs that it reads and writes it with.

Modules are named as the first release named them, since every version answers to those paths.
"""

import operator
import typing
from functools import cache, reduce
from importlib import import_module
from typing import Any

import msgspec
from msgspec import inspect as types

from games.engines.catalog import engines
from games.engines.contract import AnyEngine, Event
from scripts.surface.comparison import ANYTHING

JSON_TYPES = {
    types.NoneType: "null",
    types.BoolType: "boolean",
    types.IntType: "number",
    types.FloatType: "number",
    types.StrType: "string",
    types.DictType: "object",
    types.StructType: "object",
    types.ListType: "array",
    types.VarTupleType: "array",
    types.TupleType: "array",
}


def names() -> list[str]:
    return [*_taken(), *_sent()]


def describe(name: str) -> dict[str, Any] | None:
    for shapes, of_type in ((_taken(), of_taken), (_sent(), of_sent)):
        if name in shapes:
            return of_type(types.type_info(shapes[name]))
    return None


def sent_by(engine: AnyEngine) -> dict[str, Any]:
    """The types of a game's parts of a message, under the names that `contract.js` has for them."""

    def returned(method: Any) -> Any:
        return typing.get_type_hints(method)["return"]

    events = vars(import_module(f"games.engines.{engine.key}.events")).values()
    events_own = (each for each in events if isinstance(each, type) and issubclass(each, Event))
    [standings, _] = typing.get_args(returned(engine.result))
    return {
        "board": returned(engine.board),
        "view": returned(engine.view),
        "me": returned(engine.private_view),
        "action": engine.action_type,
        "event": reduce(operator.or_, (each for each in events_own if not each.__subclasses__())),
        "standing": typing.get_args(standings)[0],
    }


@cache
def _taken() -> dict[str, Any]:
    commands = typing.get_args(import_module("games.rooms.commands").Command)
    entries = typing.get_args(import_module("games.rooms.entries").Entry)
    return {
        **{f"command {each.__struct_config__.tag}": each for each in commands},
        **{f"stored entry {each.__struct_config__.tag}": each for each in entries},
        **{f"{key} action taken": engine.action_type for key, engine in engines().items()},
        **{f"{key} options": engine.options_type for key, engine in engines().items()},
        "new room": import_module("games.rooms.opening").NewRoom,
        "room options": import_module("games.rooms.options").RoomOptions,
    }


@cache
def _sent() -> dict[str, Any]:
    messages = import_module("games.rooms.messages")
    structs = (each for each in vars(messages).values() if isinstance(each, msgspec.StructMeta))
    tagged = {tag: each for each in structs if (tag := each.__struct_config__.tag)}
    return {
        **{f"message {tag}": each for tag, each in tagged.items()},
        "message state's room": messages.Room,
        "error code": import_module("accounts.refusals").Code,
        **{
            f"{key} {part}": shape
            for key, engine in engines().items()
            for part, shape in sent_by(engine).items()
        },
    }


def of_taken(shape: types.Type) -> dict[str, Any]:
    described: dict[str, Any] = {}
    for each in _alternatives(shape):
        match each:
            case types.StructType(tag=tag, fields=fields, array_like=is_array):
                described[f"type {tag}" if tag else "object"] = {
                    "required": [field.encode_name for field in fields if field.required],
                    "order": {f.name: place for place, f in enumerate(fields) if is_array},
                    **{f".{field.encode_name}": _taken_field(field) for field in fields},
                }
            case types.LiteralType(values):
                for value in values:
                    kind = "string" if isinstance(value, str) else "number"
                    described.setdefault(kind, {"values": []})["values"].append(value)
            case _:
                inside = {name: of_taken(part) for name, part in _inside(each).items()}
                described[JSON_TYPES.get(type(each), "any")] = _limits(each) | inside
    return described


def _taken_field(field: types.Field) -> dict[str, Any]:
    default = field.default
    plain = default is None or isinstance(default, str | int | float)
    return of_taken(field.type) | ({"default": repr(default)} if plain else {})


def _limits(shape: types.Type) -> dict[str, Any]:
    def limit(*names: str) -> Any:
        found = (getattr(shape, name, None) for name in names)
        return next((each for each in found if each is not None), ANYTHING)

    least, most = limit("ge", "gt", "min_length"), limit("le", "lt", "max_length")
    return {"values": ANYTHING, "least": least, "most": most}


def of_sent(shape: types.Type) -> dict[str, Any]:
    described: dict[str, Any] = {}
    sends: set[str | None] = set()
    for each in _alternatives(shape):
        if isinstance(each, types.LiteralType):
            described["values"] = [*described.get("values", ()), *each.values]
            sends.update("string" if isinstance(value, str) else "number" for value in each.values)
            continue
        sends.add(JSON_TYPES.get(type(each)))
        if isinstance(each, types.StructType):
            described[f"type {each.tag}" if each.tag else "object"] = {
                "always": [field.encode_name for field in each.fields if is_sent(each, field)],
                **{f".{field.encode_name}": of_sent(field.type) for field in each.fields},
            }
        described |= {name: of_sent(part) for name, part in _inside(each).items()}
    return described | {"sends": ANYTHING if None in sends else sorted(map(str, sends))}


def is_sent(struct: types.StructType, field: types.Field) -> bool:
    """Whether every message has it."""
    if field.required:
        return True
    may_be_unset = field.default is msgspec.NODEFAULT and field.default_factory is msgspec.NODEFAULT
    return not (may_be_unset or struct.cls.__struct_config__.omit_defaults)


def _alternatives(shape: types.Type) -> list[types.Type]:
    if isinstance(shape, types.UnionType):
        return [each for part in shape.types for each in _alternatives(part)]
    return _alternatives(shape.type) if isinstance(shape, types.Metadata) else [shape]


def _inside(shape: types.Type) -> dict[str, types.Type]:
    match shape:
        case types.CollectionType():
            return {"[]": shape.item_type}
        case types.TupleType():
            return {f"[{place}]": item for place, item in enumerate(shape.item_types)}
        case types.DictType():
            return {"{}": shape.value_type}
    return {}
