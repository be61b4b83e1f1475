"""Reads JSON into typed records. A misspelt key is refused, since ignoring it would lose it."""

import difflib
from typing import TypeVar

import msgspec
from msgspec import inspect

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import quoted
from mcdesk.wording import say

Record = TypeVar("Record")


def convert_strictly(content: object, kind: type[Record]) -> Record:
    """msgspec can refuse unknown keys in its own structs, but not in the dataclasses they hold."""
    _refuse_unknown_keys(content, inspect.type_info(kind), "$")
    return msgspec.convert(content, kind)


def _refuse_unknown_keys(content: object, kind: inspect.Type, path: str) -> None:
    if isinstance(kind, inspect.UnionType):
        for each in kind.types:
            _refuse_unknown_keys(content, each, path)
    elif isinstance(kind, inspect.CollectionType) and isinstance(content, list):
        for index, item in enumerate(content):
            checkpoint()
            _refuse_unknown_keys(item, kind.item_type, f"{path}[{index}]")
    elif isinstance(kind, inspect.StructType | inspect.DataclassType) and isinstance(content, dict):
        known = {field.encode_name: field.type for field in kind.fields}
        for key, value in content.items():
            if key not in known:
                raise InputError(_unknown_key(key, path, list(known)))
            _refuse_unknown_keys(value, known[key], f"{path}.{key}")


def _unknown_key(key: str, path: str, known: list[str]) -> str:
    if close := difflib.get_close_matches(key[:100], known, n=1):
        return say(
            "The key {key} at {path} is unknown. Perhaps '{close}' is meant.",
            key=quoted(key),
            path=path,
            close=close[0],
        )
    return say("The key {key} at {path} is unknown.", key=quoted(key), path=path)
