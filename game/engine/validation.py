"""Checking a file's data against its model, and saying which key is wrong and what it may be."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.engine.errors import GameError

T = TypeVar("T")
_PLAIN: dict[type[inspect.Type], tuple[type, ...]] = {
    inspect.IntType: (int,),
    inspect.FloatType: (int, float),
    inspect.StrType: (str,),
    inspect.BoolType: (bool,),
    inspect.NoneType: (type(None),),
}
_BOUNDS = {
    "ge": (operator.ge, "at least"),
    "gt": (operator.gt, "above"),
    "le": (operator.le, "at most"),
    "lt": (operator.lt, "below"),
}


def validate(data: Mapping[str, Any], model: type[T], source: object) -> T:
    try:
        return msgspec.convert(data, model)
    except msgspec.ValidationError as error:
        # msgspec finds that something is wrong, but names neither a table's key nor the choices.
        problem = next(_problems(data, inspect.type_info(model), ""), _plain(error))
        raise GameError(f"{source}: {problem}.") from None


def _problems(value: Any, kind: inspect.Type, key: str) -> Iterator[str]:
    if isinstance(kind, inspect.UnionType):
        tables = {option.tag: option for option in kind.types if isinstance(option, inspect.StructType)}
        if isinstance(value, dict) and tables:
            tag = None if None in tables else str(value.get("type"))
            if tag not in tables:
                choices = ", ".join(map(str, tables))
                yield f"`{key}.type` is {value.get('type')!r}, and must be one of {choices}"
                return
            kind = tables[tag]
        else:
            kind = next((option for option in kind.types if _is_its_container(option, value)), kind)
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        yield from _table_problems(value, kind, f"{key}." if key else "")
    elif isinstance(kind, inspect.DictType) and isinstance(value, dict):
        for name, item in value.items():
            yield from _problems(item, kind.value_type, f"{key}.{name}".lstrip("."))
    elif isinstance(kind, inspect.VarTupleType | inspect.TupleType) and isinstance(value, list | tuple):
        if lengths := _wrong_length(kind, len(value)):
            yield f"`{key}` has {len(value)} entries, and must have {lengths}"
        kinds = kind.item_types if isinstance(kind, inspect.TupleType) else (kind.item_type,) * len(value)
        for number, (item, item_kind) in enumerate(zip(value, kinds, strict=False), start=1):
            yield from _problems(item, item_kind, f"{key}[{number}]")
    elif not _allows(kind, value):
        shown = str(value).lower() if isinstance(value, bool) else repr(value)[:60]
        yield f"`{key}` is {shown}, and must be {_describe(kind)}"


def _is_its_container(kind: inspect.Type, value: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(kind, inspect.DictType)
    return isinstance(value, list | tuple) and isinstance(kind, inspect.VarTupleType | inspect.TupleType)


def _wrong_length(kind: inspect.VarTupleType | inspect.TupleType, length: int) -> str:
    """What it should be, or nothing if it is right."""
    if isinstance(kind, inspect.TupleType):
        return "" if length == len(kind.item_types) else str(len(kind.item_types))
    if length < (kind.min_length or 0):
        return f"at least {kind.min_length}"
    return f"at most {kind.max_length}" if kind.max_length is not None and length > kind.max_length else ""


def _table_problems(table: dict[str, Any], kind: inspect.StructType, prefix: str) -> Iterator[str]:
    fields = {field.name: field for field in kind.fields}
    for name, item in table.items():
        if name in fields:
            yield from _problems(item, fields[name].type, prefix + name)
        elif name != kind.tag_field:
            yield f"there is no key `{prefix}{name}`. The keys there are {', '.join(fields)}"
    for name, field in fields.items():
        if field.required and name not in table:
            yield f"`{prefix}{name}` is missing, and must be {_describe(field.type)}"
    try:
        msgspec.convert(table, kind.cls)
    except msgspec.ValidationError as error:  # the table's own check of its keys against each other
        yield f"`{prefix[:-1]}`: {_plain(error)}" if prefix else _plain(error)


def _plain(error: msgspec.ValidationError) -> str:
    return str(error).replace("`$.", "`").replace(" - at ", " at ")


def _allows(kind: inspect.Type, value: Any) -> bool:
    if isinstance(kind, inspect.UnionType):
        return any(_allows(option, value) for option in kind.types)
    if isinstance(kind, inspect.LiteralType):
        return value in kind.values
    if type(value) not in _PLAIN.get(type(kind), ()):
        return isinstance(kind, inspect.AnyType)
    if isinstance(kind, inspect.StrType):
        fits = (kind.min_length or 0) <= len(value) <= (kind.max_length or len(value))
        return fits and bool(re.search(kind.pattern or "", value))
    return all(holds(value, bound) for holds, _, bound in _bounds(kind))


def _bounds(kind: inspect.Type) -> Iterator[tuple[Callable[[Any, Any], bool], str, float]]:
    """Each bound on a number, after its test and its words."""
    for name, (holds, words) in _BOUNDS.items():
        if (bound := getattr(kind, name, None)) is not None:
            yield holds, words, bound


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType():
            options = (_describe(option) for option in kind.types if not isinstance(option, inspect.NoneType))
            return " or ".join(dict.fromkeys(options))
        case inspect.LiteralType():
            return " or ".join(
                f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in kind.values
            )
        case inspect.IntType() | inspect.FloatType():
            number = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            if kind.ge is not None and kind.le is not None:
                return f"{number} from {kind.ge} to {kind.le}"
            bounds = " and ".join(f"{words} {bound}" for _, words, bound in _bounds(kind))
            return f"{number} that is {bounds}" if bounds else number
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            if kind.max_length:
                return f"one line of {kind.min_length or 0} to {kind.max_length} characters, in quotes"
            return f"text in quotes, like {kind.pattern}" if kind.pattern else "text in quotes"
        case inspect.VarTupleType() | inspect.TupleType():
            return "a list in [brackets]"
    return "a table"
