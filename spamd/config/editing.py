"""Changing one setting in a config file, leaving the rest as the admin wrote it."""

import json
from pathlib import Path

import yaml

from spamd.config.loading import parse


def with_setting(path: Path, key: str, value: str | list[str]) -> str:
    """The file's text with a key set, such as "database" or "outgoing.listen".

    Raises ConfigError if that would not load.
    """
    text = path.read_text(encoding="utf-8-sig")
    root = yaml.compose(text, yaml.SafeLoader)
    section, _, name = key.rpartition(".")
    entry = f"{name}: {json.dumps(value)}"
    if not isinstance(root, yaml.MappingNode):
        text += f"\n{section}:\n  {entry}\n" if section else f"\n{entry}\n"
    elif not section:
        text = _with_entry(text, root, name, entry)
    elif isinstance(inner := _entries(root).get(section, (None, None))[1], yaml.MappingNode):
        text = _with_entry(text, inner, name, entry)
    else:
        block = f"\n{' ' * root.start_mark.column}  {entry}"
        body = f" {{{entry}}}" if root.flow_style else block
        text = _with_entry(text, root, section, f"{section}:{body}")
    parse(text, path)
    return text


def _entries(mapping: yaml.MappingNode) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    return {name.value: (name, node) for name, node in mapping.value}


def _with_entry(text: str, mapping: yaml.MappingNode, name: str, entry: str) -> str:
    if old := _entries(mapping).get(name):
        return text[: old[0].start_mark.index] + entry + text[old[1].end_mark.index :]
    start, indent = mapping.start_mark.index, " " * mapping.start_mark.column
    if mapping.flow_style:
        return f"{text[: start + 1]}{entry}, {text[start + 1 :]}"
    if indent:  # a section ends only after the comments on the next one
        return f"{text[:start]}{entry}\n{indent}{text[start:]}"
    end = mapping.end_mark.index
    return f"{text[:end].rstrip()}\n{entry}\n{text[end:]}"
