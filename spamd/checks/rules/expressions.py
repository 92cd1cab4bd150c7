"""Combinations of rules and signals, such as `A and not B` or `A + B + C >= 2`.

A name counts 1 if that rule or signal is present, and else 0. `points(NAME)` is its points.
SpamAssassin's `&&`, `||` and `!` may be used too.
"""

import ast
import re
from collections.abc import Mapping

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
KEYWORDS = ("and", "or", "not", "points")

_TOKEN = re.compile(
    rf"(?i:points)\s*\(\s*({NAME.pattern})\s*\)|({NAME.pattern})|\d*\.?\d+|&&|\|\||[<>=!]=|\S", re.A
)
# Perl's ! binds more tightly than +, as Python's ~ does. It is made a `not` after parsing.
_OPERATORS = {"&&": "and", "||": "or", "!": "~"}
_PLAIN = ("(", ")", "+", "-", "*", "<", ">", "<=", ">=", "==", "!=")
_ALLOWED = (
    *(ast.Expression, ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Name, ast.Constant),
    *(ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.Load),
)


class Expression:
    def __init__(self, text: str) -> None:
        """Raises ValueError."""
        self._names: dict[str, str] = {}  # by the variable that stands for each
        self._points: dict[str, str] = {}
        source = " ".join(map(self._as_python, _TOKEN.finditer(text)))
        try:
            tree = ast.parse(source, mode="eval")
            for node in ast.walk(tree):
                if not isinstance(node, _ALLOWED):
                    raise SyntaxError
                if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Invert):
                    node.op = ast.Not()
            # The tree holds only numbers, our own variables and the operators above.
            self._code = compile(tree, "<rule>", "eval")
        except (SyntaxError, RecursionError, MemoryError):
            raise ValueError(
                f"{text[:200]!r} is no combination such as 'A and not B' or 'A + B + C >= 2'"
            ) from None
        self.names = frozenset([*self._names.values(), *self._points.values()])
        if not self.names:
            raise ValueError("a combination must name a rule or a signal")
        self.by_default = self.value({}, {})  # when nothing that it names is present

    def _as_python(self, token: re.Match[str]) -> str:
        word = token[0]
        if word.lower() in ("and", "or", "not"):
            return word.lower()
        if token[1] or token[2]:
            variable = f"v{token.start()}"
            (self._points if token[1] else self._names)[variable] = token[1] or token[2]
            return variable
        if word[-1] in "0123456789":
            return repr(min(float(word), 1e9))
        if word not in _PLAIN and word not in _OPERATORS:
            raise ValueError(
                f"{word!r} has no meaning in a combination; use and, or, not, + and >="
            )
        return _OPERATORS.get(word, word)

    def value(self, present: Mapping[str, float], points: Mapping[str, float]) -> float:
        variables = {variable: present.get(name, 0) for variable, name in self._names.items()}
        for variable, name in self._points.items():
            variables[variable] = points.get(name, 0)
        return float(eval(self._code, {"__builtins__": {}}, variables))
