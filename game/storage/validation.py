"""Checking a file's data against its model, and saying which key is wrong and what it may be."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from game.engine.errors import GameError
from game.engine.language import tr, translatable
from game.storage.names import as_spelt

T = TypeVar("T")
_PLAIN: dict[type[inspect.Type], tuple[type, ...]] = {
    inspect.IntType: (int,),
    inspect.FloatType: (int, float),
    inspect.StrType: (str,),
    inspect.BoolType: (bool,),
    inspect.NoneType: (type(None),),
}
_BOUNDS = {
    "ge": (operator.ge, translatable("at least {bound}")),
    "gt": (operator.gt, translatable("above {bound}")),
    "le": (operator.le, translatable("at most {bound}")),
    "lt": (operator.lt, translatable("below {bound}")),
}


_MOST_ROUNDS = 100  # of mending: a table's own check finds one fault at a time

KeyPath = tuple[str | int, ...]  # from the top of a file; a number is a place in a list


class BadKeyError(ValueError):
    """For a table's own check to raise, so that one key is blamed and not the whole table."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class _Problem(NamedTuple):
    path: KeyPath  # of the least that would have to go
    text: str
    spelling: str | None = None  # the right one, if only its case is wrong


def validate(
    data: Any,
    model: type[T],
    source: object,
    *,
    complete: Callable[[Any], Mapping[str, Any]] = dict,
    skipped: list[str] | None = None,
) -> T:
    """`complete` fills in data that lists only what it changes.

    Given a list of `skipped`, each bad value that can be done without is left out, and described there.
    """
    for _ in range(_MOST_ROUNDS):
        try:
            return msgspec.convert(whole := complete(data), model)
        except msgspec.ValidationError as error:
            # msgspec finds that something is wrong, but names neither a table's key nor the choices.
            problems = list(_problems(whole, inspect.type_info(model), ())) or [_Problem((), _plain(error))]
        faults = [problem for problem in problems if not problem.spelling]
        if faults and (skipped is None or not all(fault.path for fault in faults)):
            break
        data = deepcopy(data)
        for path, spelling in reversed({problem.path: problem.spelling for problem in problems}.items()):
            with suppress(LookupError):  # what it was in has gone already
                table: Any = reduce(operator.getitem, path[:-1], data)
                if spelling:
                    table[path[-1]] = spelling
                else:
                    del table[path[-1]]
                    if table == []:  # it was not meant to be empty, so its default is the better guess
                        del reduce(operator.getitem, path[:-2], data)[path[-2]]
        if skipped is not None:
            skipped += [fault.text for fault in faults]
    raise GameError(f"{source}: {(faults or problems)[0].text}.")


def _key(path: KeyPath) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")


def _problems(value: Any, kind: inspect.Type, path: KeyPath) -> Iterator[_Problem]:
    if isinstance(kind, inspect.UnionType):
        tables = {option.tag: option for option in kind.types if isinstance(option, inspect.StructType)}
        if isinstance(value, dict) and tables:
            tag = None if None in tables else str(value.get("type"))
            if tag not in tables:
                choices, path = [str(choice) for choice in tables], (*path, "type")
                text = tr(
                    "`{key}` is {value!r}, and must be one of {choices}",
                    key=_key(path),
                    value=value.get("type"),
                    choices=", ".join(choices),
                )
                yield _Problem(path, text, _spelling(tag, choices))
                return
            kind = tables[tag]
        else:
            kind = next((option for option in kind.types if _is_its_container(option, value)), kind)
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        yield from _table_problems(value, kind, path)
    elif isinstance(kind, inspect.DictType) and isinstance(value, dict):
        yield from _length_problems(value, kind, path)
        for name, item in value.items():
            if not _allows(kind.key_type, name):
                text = tr(
                    "`{key}` has the key {name!r:.60}, which must be {kind}",
                    key=_key(path),
                    name=name,
                    kind=_describe(kind.key_type),
                )
                yield _Problem((*path, name), text)
            yield from _problems(item, kind.value_type, (*path, name))
    elif isinstance(kind, inspect.VarTupleType | inspect.TupleType) and isinstance(value, list | tuple):
        yield from _length_problems(value, kind, path)
        if isinstance(kind, inspect.TupleType):  # each has its place, so none can go without the rest
            for index, (item, item_kind) in enumerate(zip(value, kind.item_types, strict=False)):
                for problem in _problems(item, item_kind, (*path, index)):
                    yield problem if problem.spelling else problem._replace(path=path)
        else:
            for index, item in enumerate(value):
                yield from _problems(item, kind.item_type, (*path, index))
    elif not _allows(kind, value):
        shown = str(value).lower() if isinstance(value, bool) else repr(value)[:60]
        options = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
        choices = [str(word) for option in options for word in getattr(option, "values", ())]
        spelling = _spelling(value, [word for word in choices if _allows(kind, word)])
        text = tr("`{key}` is {value}, and must be {kind}", key=_key(path), value=shown, kind=_describe(kind))
        yield _Problem(path, text, spelling)


def _spelling(value: object, choices: list[str]) -> str | None:
    return spelt if isinstance(value, str) and (spelt := as_spelt(value, choices)) != value else None


def _is_its_container(kind: inspect.Type, value: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(kind, inspect.DictType)
    return isinstance(value, list | tuple) and isinstance(kind, inspect.VarTupleType | inspect.TupleType)


def _length_problems(
    value: Sized, kind: inspect.VarTupleType | inspect.TupleType | inspect.DictType, path: KeyPath
) -> Iterator[_Problem]:
    def text(wanted: object) -> str:
        return tr(
            "`{key}` has {count} entries, and must have {wanted}",
            key=_key(path),
            count=len(value),
            wanted=wanted,
        )

    if isinstance(kind, inspect.TupleType):
        if len(value) != len(kind.item_types):
            yield _Problem(path, text(len(kind.item_types)))
    elif len(value) < (kind.min_length or 0):
        yield _Problem(path, text(tr("at least {bound}", bound=kind.min_length)))
    elif kind.max_length is not None and len(value) > kind.max_length:
        excess = (*path, len(value) - 1) if isinstance(kind, inspect.VarTupleType) else path
        yield _Problem(excess, text(tr("at most {bound}", bound=kind.max_length)))


def _table_problems(table: dict[str, Any], kind: inspect.StructType, path: KeyPath) -> Iterator[_Problem]:
    fields, found = {field.encode_name: field for field in kind.fields}, list[_Problem]()
    for name, item in table.items():
        if name in fields:
            found += _problems(item, fields[name].type, (*path, name))
        elif name != kind.tag_field:
            text = tr(
                "there is no key `{key}`. The keys there are {keys}",
                key=_key((*path, name)),
                keys=", ".join(fields),
            )
            found.append(_Problem((*path, name), text))
    for name, field in fields.items():
        if field.required and name not in table:
            text = tr(
                "`{key}` is missing, and must be {kind}", key=_key((*path, name)), kind=_describe(field.type)
            )
            found.append(_Problem(path, text))
    yield from found
    try:
        if not found:
            msgspec.convert(table, kind.cls)
    except msgspec.ValidationError as error:  # the table's own check of its keys against each other
        blamed = error.__cause__.path if isinstance(error.__cause__, BadKeyError) else ()
        yield _Problem((*path, *blamed), f"`{_key(path)}`: {_plain(error)}" if path else _plain(error))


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


def _any_of(options: Iterable[str]) -> str:
    return reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), options)


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType():
            options = (_describe(option) for option in kind.types if not isinstance(option, inspect.NoneType))
            return _any_of(dict.fromkeys(options))
        case inspect.LiteralType():
            return _any_of(
                f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in kind.values
            )
        case inspect.IntType() | inspect.FloatType():
            number = tr("a whole number") if isinstance(kind, inspect.IntType) else tr("a number")
            if kind.ge is not None and kind.le is not None:
                return tr("{number} from {least} to {most}", number=number, least=kind.ge, most=kind.le)
            if not (bounds := [tr(words, bound=bound) for _, words, bound in _bounds(kind)]):
                return number
            both = reduce(lambda one, other: tr("{one} and {other}", one=one, other=other), bounds)
            return tr("{number} that is {bounds}", number=number, bounds=both)
        case inspect.BoolType():
            return _any_of(("true", "false"))
        case inspect.StrType():
            if kind.max_length:
                return tr(
                    "one line of {least} to {most} characters, in quotes",
                    least=kind.min_length or 0,
                    most=kind.max_length,
                )
            return (
                tr("text in quotes, like {pattern}", pattern=kind.pattern)
                if kind.pattern
                else tr("text in quotes")
            )
        case inspect.VarTupleType() | inspect.TupleType():
            return tr("a list in [brackets]")
    return tr("a table")
