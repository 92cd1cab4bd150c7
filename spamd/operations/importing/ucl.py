"""As much of UCL, Rspamd's config language, as the files that admins write for it use."""

import json
import re
from pathlib import Path

from msgspec import Struct

from spamd.errors import Failure
from spamd.operations.importing.found import Line, read_text

_TOKEN = re.compile(
    r"""(?P<skip>\s+|\#[^\n]*|/\*.*?\*/)|(?P<macro>\.[a-z_]+(?:\([^)]*\))?[^\n;]*)"""
    r"""|<<(?P<end>[A-Z]+)\n(?P<long>.*?)\n(?P=end)\b|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
    r"""|[{}\[\]=:;,]|(?:\$\{\w+\}|://|[^\s{}\[\]=:;,\#"'])+|.""",
    re.S,
)
_DEEPEST = 20


class Node(Struct):
    """One key with its values, or with the keys inside it."""

    line: Line
    key: str
    values: list[str] = []
    children: list["Node"] = []

    def all(self, key: str) -> list[str]:
        return [value for child in self.children if child.key == key for value in child.values]

    def get(self, key: str) -> str:
        return ["", *self.all(key)][-1]

    def is_on(self, key: str) -> bool:
        return self.get(key).lower() in ("true", "yes", "on")


def read(path: Path) -> list[Node]:
    """A macro, such as .include, is a node whose key starts with a dot."""
    return _Parser(path).block(0)


class _Parser:
    def __init__(self, path: Path) -> None:
        text = read_text(path)
        lines = text.split("\n")
        self._path = path
        self._tokens: list[tuple[str, Line]] = []
        number = 1
        for found in _TOKEN.finditer(text):
            if not found["skip"]:
                token = found[0] if found["end"] is None else json.dumps(found["long"])
                self._tokens.append((token, Line(str(path), number, lines[number - 1].strip())))
            number += found[0].count("\n")
        self._tokens.reverse()

    def _next(self) -> tuple[str, Line]:
        if not self._tokens:
            raise Failure(f"{self._path} ends too early; a closing bracket or a value is missing")
        return self._tokens.pop()

    def _peek(self) -> str:
        return self._tokens[-1][0] if self._tokens else ""

    def block(self, depth: int) -> list[Node]:
        nodes: list[Node] = []
        while self._tokens or depth:
            token, line = self._next()
            if token == "}" and depth:
                break
            if token == "{" and not depth:
                nodes += self.block(1)
            elif re.match(r"\.[a-z_]", token):
                nodes.append(Node(line, token))
            elif token not in ";,":
                nodes.append(self._node(token, line, depth))
        return nodes

    def _node(self, key: str, line: Line, depth: int) -> Node:
        node = Node(line, _text(key, line))
        if depth > _DEEPEST:
            raise Failure(f"{line.path}, line {line.number}: sections are nested too deeply")
        if self._peek() in ("=", ":"):
            self._next()
        token, at = self._next()
        if token == "{":
            node.children = self.block(depth + 1)
        elif token == "[":
            while (item := self._next())[0] != "]":
                if item[0] == "{":
                    node.children += self.block(depth + 1)
                elif item[0] not in ";,":
                    node.values.append(_text(*item))
        elif self._peek() == "{":  # as in: group "multimap" { ... }
            node.children = [self._node(token, at, depth + 1)]
        else:
            node.values = [_text(token, at)]
            while self._peek() == ":":  # within a value that has no quotes
                node.values[0] += self._next()[0] + self._next()[0]
        return node


def _text(token: str, line: Line) -> str:
    if len(token) == 1 and token in "{}[]=:;,\"'":
        raise Failure(f"{line.path}, line {line.number}: unexpected {token}")
    if token[0] == "'":
        return token[1:-1].replace("\\'", "'")
    if token[0] != '"':
        return token
    try:
        return str(json.loads(token, strict=False))
    except ValueError:  # UCL overlooks an escape that JSON does not know
        return token[1:-1]
