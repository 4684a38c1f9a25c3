"""The schemas of a transcript and a lesson, which tell the reader what keys and values there are.

jsonschema is slower than the whole audit, so it is loaded only to say which keyword a rejected
value breaks.
"""

import json
from functools import cache
from typing import Any, TypeAlias

from scopa_cli.resources import shipped_folder

Spec: TypeAlias = dict[str, Any]

SCHEMA_NAMES = (
    "transcript",
    "lesson",
    "report",
    "captures",
    "primiera",
    "review",
    "standings",
    "stats",
)


def schema_bytes(name: str) -> bytes:
    return (shipped_folder("schemas") / f"{name}.schema.json").read_bytes()


def standing_alone(name: str) -> bytes:
    """A schema as it is handed out. The lesson's refers to the transcript's, so it takes it in."""
    if name != "lesson":
        return schema_bytes(name)
    lesson = json.loads(schema_bytes(name).replace(b"transcript.schema.json#", b"#"))
    lesson["$defs"] |= definitions()
    return f"{json.dumps(lesson, indent=2)}\n".encode()


@cache
def definitions(schema: str = "transcript") -> dict[str, Spec]:
    found: dict[str, Spec] = json.loads(schema_bytes(schema))["$defs"]
    return found


@cache
def definition_of(name: str) -> Spec:
    return definitions().get(name) or definitions("lesson")[name]


@cache
def properties(definition: str) -> dict[str, Spec]:
    found: dict[str, Spec] = definition_of(definition)["properties"]
    return found


def plainly_fits(value: object, spec: Spec) -> bool:
    """The quick test of a scalar, which spares good games the cost of loading jsonschema."""
    if "anyOf" in spec:
        return any(plainly_fits(value, option) for option in spec["anyOf"])
    if type(value) is int and spec.get("type") == "integer":
        return bool(spec["minimum"] <= value <= spec.get("maximum", value))
    if type(value) is bool:
        return spec.get("type") == "boolean"
    return value in spec.get("enum", ()) or ("const" in spec and value == spec["const"])


def broken_keyword(value: object, spec: Spec) -> tuple[str, Any] | None:
    """The first keyword of the schema that a value breaks, and what that keyword asks for."""
    from jsonschema import Draft202012Validator

    validator = Draft202012Validator(spec | {"$defs": definitions()})
    for error in validator.iter_errors(value):
        cause = error.context[0] if error.context else error
        return str(cause.validator), cause.validator_value
    return None
