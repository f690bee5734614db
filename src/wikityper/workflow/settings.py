"""The settings of a run: the defaults of `config/config.yaml` under the user's, checked before anything runs."""

import contextlib
import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from wikityper.bundle import ROOT
from wikityper.errors import UserError
from wikityper.user_files import read_user_text

Settings = dict[str, Any]
DEFAULTS_FILE = ROOT / "config/config.yaml"


class _Loader(yaml.BaseLoader):
    """Reads every value as text, so that the wiki `no` stays a wiki. The schema then says what is a number."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is set twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def read_settings_file(path: Path) -> Settings:
    """A user's file, checked. Relative paths in it start from its own folder."""
    try:
        given = yaml.load(read_user_text(path).expandtabs(2).replace("\xa0", " "), _Loader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", error)
        raise UserError(f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML ({cause}).") from error
    try:
        return _checked(given, path.parent)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def load_settings(*layers: Mapping[str, Any]) -> Settings:
    """The defaults under each layer in turn, with absolute paths."""
    settings: Settings = {}
    for layer in (yaml.load(DEFAULTS_FILE.read_text(encoding="utf-8"), _Loader), *layers):
        for key, value in _checked(layer, Path()).items():
            settings[key] = settings.get(key, {}) | value if isinstance(value, dict) else value
    return settings


def _checked(given: Any, folder: Path) -> Settings:
    schema = yaml.load(
        (ROOT / "workflow/schemas/config.schema.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
    settings = _typed(given, schema, schema["$defs"], "")
    import jsonschema  # Slow to import, and `--help` does without it.

    if error := jsonschema.exceptions.best_match(jsonschema.Draft202012Validator(schema).iter_errors(settings)):
        name = ".".join(str(key) for key in error.path if isinstance(key, str))
        raise UserError(
            f"The setting {name} is wrong: {error.message}." if name else "Expected lines like `out: results`."
        )
    return _with_absolute_paths(settings, schema, folder)


def _typed(value: Any, schema: Settings, definitions: Settings, name: str) -> Any:
    """Give a value the type that the schema asks for. Snakemake's own parser has made `no` false and `nan` a number."""
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    kinds = schema.get("type", "string")
    if isinstance(value, Mapping) and "properties" in schema:
        known = schema["properties"]
        for key in value.keys() - known.keys():
            near = difflib.get_close_matches(str(key).lower(), known, 1)
            hint = f"Did you mean {name}{near[0]}?" if near else f"There are: {', '.join(known)}."
            raise UserError(f"There is no setting {name}{key}. {hint}")
        return {key: _typed(item, known[key], definitions, f"{name}{key}.") for key, item in value.items()}
    if isinstance(value, Mapping):
        return value
    if value is None or (isinstance(value, str) and value.lower() in ("", "null", "~")):
        return [] if kinds == "array" else {} if kinds == "object" else None
    if kinds == "array":
        return [
            _typed(item, schema["items"], definitions, name) for item in (value if isinstance(value, list) else [value])
        ]
    text = "no" if value is False else str(value)
    if kinds == "boolean":
        return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower(), value)
    if "string" in kinds:
        return value if isinstance(value, list) else text.lower() if "enum" in schema else text
    with contextlib.suppress(ValueError, OverflowError):
        return int(number) if (number := float(text)) == int(number) and "integer" in kinds else number
    return value


def _with_absolute_paths(value: Any, schema: Settings, folder: Path) -> Any:
    if isinstance(value, dict):
        return {key: _with_absolute_paths(item, schema["properties"][key], folder) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_absolute_paths(item, schema, folder) for item in value]
    return str((folder / Path(value).expanduser()).absolute()) if value and schema.get("format") == "path" else value
