"""The public names of the modules on offer, with their parameters, members and fields."""

import ast
import inspect
import textwrap
import types
import typing
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec
from django.db.models import Field, Model

from games.engines.catalog import engines

PACKAGES = ("railway_rivals", "bots", "games", "accounts")
MODULES = (
    "games.engines.contract",
    "games.engines.chance",
    "games.engines.sight",
    "games.engines.catalog",
    "games.conformance",
    *(
        f"games.engines.{key}.{module}"
        for key in engines()
        for module in ("engine", "actions", "events", "options")
    ),
    "games.engines.railway.map",
    "bots.catalog",
    "bots.pool",
    "games.rooms.clock",
    "games.rooms.bots",
    "games.rooms.store.positions",
    "accounts.words",
    "games.models",
    "accounts.models",
    "railway_rivals.settings",
    "railway_rivals.asgi",
)
SINGLE_NAMES = tuple(f"bots.{key}:STRATEGIES" for key in engines())


def names() -> list[str]:
    # An earlier release lacks the modules that have been added since.
    modules = (import_module(name) for name in MODULES if _is_in_the_tree(name))
    found = (f"{module.__name__}:{name}" for module in modules for name in _offered_by(module))
    return [*found, *SINGLE_NAMES]


def describe(name: str) -> dict[str, Any] | None:
    module, _, attribute = name.partition(":")
    try:
        return of_object(getattr(import_module(module), attribute))
    except (ModuleNotFoundError, AttributeError):
        return None


def of_object(thing: Any) -> dict[str, Any]:
    if typing.get_origin(thing) in (typing.Union, types.UnionType, typing.Literal):
        return {"one of": [_text(each) for each in typing.get_args(thing)]}
    if inspect.isclass(thing) and _is_ours(thing):
        return _class(thing)
    if inspect.isroutine(thing) or hasattr(thing, "__wrapped__"):
        return {"async": inspect.iscoroutinefunction(thing), **_signature(thing)}
    if isinstance(thing, Mapping) and all(map(callable, thing.values())):
        return {"keys": list(thing)}
    return {}


def _is_in_the_tree(module: str) -> bool:
    path = Path(*module.split("."))
    return path.is_dir() or path.with_suffix(".py").is_file()


def _offered_by(module: types.ModuleType) -> list[str]:
    """What it defines or lists in `__all__`, and not what it only imports."""
    defined = {*getattr(module, "__all__", ())}
    for statement in ast.parse(inspect.getsource(module)).body:
        defined.update(_defined_by(statement))
    public = (name for name in defined if name[0] != "_" and name != "logger")
    return sorted(name for name in public if hasattr(module, name))


def _defined_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    else:
        for child in ast.iter_child_nodes(node):
            yield from _defined_by(child)


def _class(cls: type) -> dict[str, Any]:
    ours = [base for base in cls.__mro__ if _is_ours(base)]
    declared = {name for base in ours for name in inspect.get_annotations(base)}
    members = declared | {name for base in ours for name in (*vars(base), *_set_on_self(base))}
    public = sorted(name for name in members if name[0] != "_")
    return {
        "bases": [base.__name__ for base in cls.__mro__[1:] if base.__name__[0] != "_"],
        "members": {name: _member(cls, name) for name in public},
        "abstract": [name for name in public if _is_left_to_subclasses(cls, name, declared)],
        **(_model(cls) if issubclass(cls, Model) else _signature(cls)),
    }


def _member(cls: type, name: str) -> dict[str, Any]:
    member = getattr(cls, name, None)
    if not inspect.isroutine(member) or inspect.ismethoddescriptor(member):
        return {}
    # As it is called on an instance, whether it is a method or a static one.
    is_method = inspect.isfunction(inspect.getattr_static(cls, name))
    return of_object(types.MethodType(member, cls) if is_method else member)


def _is_left_to_subclasses(cls: type, name: str, declared: set[str]) -> bool:
    if typing.Protocol in cls.__bases__:
        return True
    unset = inspect.isabstract(cls) and name in declared and not hasattr(cls, name)
    return unset or name in getattr(cls, "__abstractmethods__", ())


def _set_on_self(cls: type) -> Iterator[str]:
    if not inspect.isfunction(init := vars(cls).get("__init__")) or not _is_ours(init):
        return
    # A dataclass's is generated, and sets only what the class declares.
    if init.__code__.co_filename == "<string>":
        return
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(init)))):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _model(model: type[Model]) -> dict[str, Any]:
    fields = [field for field in model._meta.get_fields() if isinstance(field, Field)]
    return {
        "fields": {field.name: field.get_internal_type() for field in fields},
        "required": [
            field.name
            for field in fields
            if not (field.has_default() or field.null or field.blank or field.generated)
        ],
    }


def _signature(function: Any) -> dict[str, Any]:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:
        # An exception with no `__init__` takes any arguments, and requires none.
        return {"required": []}
    named = [
        each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    return {
        "parameters": {each.name: _parameter(each, place) for place, each in enumerate(named)},
        "required": [each.name for each in named if each.default is each.empty],
        "takes more": [each.kind.description for each in parameters if each not in named],
    }


def _parameter(parameter: inspect.Parameter, place: int) -> dict[str, Any]:
    described: dict[str, Any] = {}
    if parameter.kind != parameter.KEYWORD_ONLY:
        described["position"] = place
    if parameter.kind != parameter.POSITIONAL_ONLY:
        described["keyword"] = True
    if parameter.default is not parameter.empty:
        described["default"] = _text(parameter.default)
    return described


def _text(value: object) -> str:
    if isinstance(value, msgspec.Struct):
        return f"a {type(value).__name__}"
    return getattr(value, "__name__", None) or repr(value)


def _is_ours(thing: Any) -> bool:
    return thing.__module__.partition(".")[0] in PACKAGES
