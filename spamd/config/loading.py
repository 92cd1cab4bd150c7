"""YAML to Settings. Every mistake is a ConfigError that names the file, the line and the key.

Values are converted by the type of their setting rather than by YAML's guesses, under which
`no` is false, `1e3` is text and `1:30` is 90.
"""

import difflib
import math
import os
import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
import yaml

from spamd.config.address import Address
from spamd.config.base import Conflict, Network, Section
from spamd.config.settings import Settings
from spamd.errors import ConfigError

SYSTEM_CONFIG = Path("/etc/spamd-filter/config.yaml")
_NULL = "tag:yaml.org,2002:null"


def find(given: Path | None) -> Path | None:
    """The config file in force: the one given, else the service's if there is one."""
    if given is not None:
        return given
    # A directory that we may not enter must give an error, not the defaults.
    closed = SYSTEM_CONFIG.parent.exists() and not os.access(SYSTEM_CONFIG.parent, os.X_OK)
    return SYSTEM_CONFIG if closed or SYSTEM_CONFIG.exists() else None


def load(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    try:
        # Lines copied from a web page have no-break spaces, which YAML takes for letters.
        return parse(path.read_bytes().replace("\xa0".encode(), b" "), path)
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from error


def parse(source: str | bytes, path: Path) -> Settings:
    """The settings that `source` would give as the content of the file at `path`."""
    try:
        root = yaml.compose(source, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        hint = "indent with spaces" if "\\t" in str(error.problem) else _QUOTING
        line = mark.line + 1 if mark else 1
        raise ConfigError(f"{path}, line {line}: not YAML: {error.problem} ({hint})") from error
    except yaml.YAMLError as error:
        raise ConfigError(f"{path}: not UTF-8 text: {str(error).splitlines()[0]}") from error
    settings: Settings = _Converter(path).convert(root, Settings, "") if root else Settings()
    return settings


_QUOTING = "check the indentation, and quote values that start with [, * or @"


def bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def is_section(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Section)


def _every_key(section: Any = Settings, prefix: str = "") -> list[str]:
    keys = []
    for field in msgspec.structs.fields(section):
        keys.append(prefix + field.name)
        if is_section(bare(field.type)):
            keys += _every_key(bare(field.type), f"{field.name}.")
    return keys


def _suggestion(name: str, siblings: list[str]) -> str:
    name = name.lower().replace("-", "_")
    if "." in name and name in _every_key():
        section, _, inner = name.partition(".")
        return f"; write {inner!r} on a line of its own, indented under {section!r}"
    close = [key for key in siblings if sorted(key) == sorted(name)]  # letters swapped
    close = close or difflib.get_close_matches(name, siblings, 1, 0.7)
    # A key at the wrong depth is as common as a misspelt one.
    close = close or [key for key in _every_key() if key.rpartition(".")[2] == name]
    close = close or difflib.get_close_matches(name, siblings + _every_key(), 1)
    return f"; did you mean {close[0]!r}?" if close else f"; known keys: {', '.join(siblings)}"


class _Converter:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._nodes: dict[str, yaml.Node] = {}

    def _mistake(self, node: yaml.Node, key: str, problem: str) -> ConfigError:
        where = f"{self._path}, line {node.start_mark.line + 1}"
        return ConfigError(f"{where}: {key}: {problem}" if key else f"{where}: {problem}")

    def convert(self, node: yaml.Node, kind: Any, key: str) -> Any:
        self._nodes[key] = node
        plain = bare(kind)
        if is_section(plain):
            return self._section(node, plain, key)
        if get_origin(plain) is dict:
            names, values = get_args(plain)
            return {
                name: self.convert(value, values, f"{key}.{name}")
                for name, value in self._entries(node, key, list(get_args(names))).items()
            }
        if get_origin(plain) is tuple:
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            item_kind = get_args(plain)[0]
            return tuple(self.convert(item, item_kind, key) for item in items if item.tag != _NULL)
        if not isinstance(node, yaml.ScalarNode):
            raise self._mistake(node, key, f"expected a single value ({_QUOTING})")
        if node.tag == _NULL:
            if type(None) not in get_args(plain):
                raise self._mistake(node, key, "needs a value")
            return None
        try:
            return self._scalar(node.value.strip(), kind)
        except msgspec.ValidationError as error:
            # Without the value, which may hold a password.
            raise self._mistake(node, key, _expectation(kind, error)) from error
        except ValueError as error:
            raise self._mistake(node, key, f"{node.value!r}: {error}") from error

    def _entries(self, node: yaml.Node, key: str, known: list[str]) -> dict[str, yaml.Node]:
        if node.tag == _NULL:
            return {}
        if not isinstance(node, yaml.MappingNode):
            raise self._mistake(node, key, "expected lines of the form 'key: value'")
        entries: dict[str, yaml.Node] = {}
        for name_node, value in node.value:
            name = str(name_node.value)
            full = f"{key}.{name}".lstrip(".")
            if known and name not in known:
                raise self._mistake(name_node, full, "unknown key" + _suggestion(name, known))
            if name in entries:
                raise self._mistake(name_node, full, "given twice")
            entries[name] = value
        return entries

    def _section(self, node: yaml.Node, section: Any, key: str) -> Any:
        kinds = {field.name: field.type for field in msgspec.structs.fields(section)}
        if section.SHORTHAND and isinstance(node, yaml.ScalarNode):
            entries: dict[str, yaml.Node] = {section.SHORTHAND: node}
        else:
            entries = self._entries(node, key, list(kinds))
        for field in msgspec.structs.fields(section):
            if field.required and field.name not in entries:
                raise self._mistake(node, key, f"needs the key {field.name!r}")
        values = {
            name: self.convert(value, kinds[name], f"{key}.{name}".lstrip("."))
            for name, value in entries.items()
        }
        try:
            return section(**values)
        except Conflict as error:
            full = f"{key}.{error.key}".lstrip(".")
            place = self._nodes.get(full) or self._nodes.get(full.rpartition(".")[0], node)
            raise self._mistake(place, full, str(error)) from error

    def _scalar(self, text: str, kind: Any) -> Any:
        plain = bare(kind)
        options = [bare(option) for option in (plain, *get_args(plain))]
        base = self._path.absolute().parent
        if Address in options:
            return Address.parse(text, base)
        if Path in options:
            return base / Path(text).expanduser()
        if plain == Network:
            return ip_network(text.replace("[", "").replace("]", ""), strict=False)
        if bool in options:
            if text.lower() not in yaml.SafeLoader.bool_values:
                raise ValueError("expected true or false")
            return yaml.SafeLoader.bool_values[text.lower()]
        choices = [
            word for option in options if get_origin(option) is Literal for word in get_args(option)
        ]
        if text.lower() in choices:
            return text.lower()
        if int in options or float in options:
            return msgspec.convert(_number(text, choices, type(None) in options), kind)
        if choices:
            raise ValueError(f"expected one of {', '.join(choices)}")
        return msgspec.convert(text, kind)


def _expectation(kind: Any, error: msgspec.ValidationError) -> str:
    for option in (kind, *get_args(bare(kind))):
        for meta in getattr(option, "__metadata__", ()):
            if meta.title:
                return f"expected {meta.title}"
    if "got `float`" in str(error):
        return "expected a whole number"
    return re.sub(r"Expected `\w+`", "expected a number", str(error))


def _number(text: str, choices: list[str], optional: bool) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        others = choices + ["null"] * optional
        raise ValueError(" or ".join(["expected a number (such as 5 or 7.5)", *others]))
    return int(number) if number.is_integer() else number
