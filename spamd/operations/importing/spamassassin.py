"""Reading SpamAssassin's local.cf: its lists, and its header, body, uri and meta rules."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from spamd.checks.rules import patterns, regex
from spamd.checks.rules.expressions import NAME
from spamd.config import entries
from spamd.config.policy import ListKind
from spamd.operations.importing.found import (
    Adjustment,
    Found,
    FoundEntry,
    FoundRule,
    Line,
    read_text,
    require_utf8,
)
from spamd.snapshot import Rule, RuleKind

_VERSION = 4.000001  # for `if version >= ...`
_COMMENT = re.compile(r"(?<!\\)#.*")
_LIST = re.compile(r"(un|def_)?(welcomelist|blocklist)_(?:from|auth|from_(rcvd|dkim|spf))")
_HEADER_TEST = re.compile(r"([^\s=!]+)\s*([=!])~\s*(.*?)(?:\s+\[if-unset:\s*(.*)\])?", re.S)
# Lists that are rules here, with SpamAssassin's names and points for them.
_RULE_LISTS: dict[str, tuple[str, RuleKind, float]] = {
    "welcomelist_to": ("USER_IN_WELCOMELIST_TO", "recipient", -6),
    "more_spam_to": ("USER_IN_MORE_SPAM_TO", "recipient", -20),
    "all_spam_to": ("USER_IN_ALL_SPAM_TO", "recipient", -100),
    "blocklist_to": ("USER_IN_BLOCKLIST_TO", "recipient", 10),
    "welcomelist_subject": ("SUBJECT_IN_WELCOMELIST", "header", -100),
    "blocklist_subject": ("SUBJECT_IN_BLOCKLIST", "header", 100),
    "welcomelist_uri_host": ("URI_HOST_IN_WELCOMELIST", "link", -100),
    "blocklist_uri_host": ("URI_HOST_IN_BLOCKLIST", "link", 100),
}
# Our signals, by SpamAssassin's names for them.
_SIGNALS = {
    "DKIM_VALID": "DKIM_PASS",
    "DKIM_INVALID": "DKIM_FAIL",
    "RCVD_IN_BL_SPAMCOP_NET": "LISTED_SPAMCOP",
    "RCVD_IN_SBL_CSS": "LISTED_CSS",
    **{f"RCVD_IN_{name}": f"LISTED_{name}" for name in ("SBL", "XBL", "PBL")},
    **{f"RCVD_IN_DNSWL_{name}": f"DNSWL_{name}" for name in ("NONE", "LOW")},
    "RCVD_IN_DNSWL_MED": "DNSWL_MEDIUM",
    "RCVD_IN_DNSWL_HI": "DNSWL_HIGH",
    **{f"URIBL_{name}": f"LISTED_URIBL_{name}" for name in ("BLACK", "GREY", "RED")},
    **{f"URIBL_DBL_{name}": f"LISTED_DBL_{name}" for name in ("SPAM", "PHISH", "MALWARE")},
    "URIBL_DBL_BOTNETCC": "LISTED_DBL_BOTNET",
    "URIBL_PH_SURBL": "LISTED_SURBL_PHISH",
    "URIBL_MW_SURBL": "LISTED_SURBL_MALWARE",
    "URIBL_ABUSE_SURBL": "LISTED_SURBL_ABUSE",
    "URIBL_CR_SURBL": "LISTED_SURBL_CRACKED",
}
_OTHER_RULES = ("rawbody", "full", "mimeheader", "uri_detail", "urirhssub", "urirhsbl", "askdns")
_ADVICE = {
    "required_score": "scores are on another scale here; see `policy set --tag`",
    "required_hits": "scores are on another scale here; see `policy set --tag`",
    "rewrite_header": "set `subject_tag` in the config file",
    "trusted_networks": "see `authentication.gateways` and `own_networks` in the config file",
    "internal_networks": "see `authentication.gateways` and `own_networks` in the config file",
    "loadplugin": "plugins are not run",
    "lang": "a rule has one description",
}


def read(path: Path) -> Found:
    return _Reader().read(path)


class _Reader:
    def __init__(self) -> None:
        self._found = Found()
        self._rules: dict[str, FoundRule] = {}
        self._about: dict[str, list[tuple[str, str, Line]]] = {}  # score, describe and tflags

    def read(self, path: Path) -> Found:
        for line, setting, rest in self._settings(path, ()):
            try:
                require_utf8(line)
                self._take(line, setting, rest)
            except ValueError as error:
                self._found.refused.append((line, str(error)))
        for name, about in self._about.items():
            for setting, rest, line in about:
                try:
                    self._apply(name, setting, rest, line)
                except ValueError as error:
                    self._found.refused.append((line, str(error)))
        for name in list(self._rules):
            self._finish(name)
        return self._found

    def _settings(self, path: Path, outer: tuple[Path, ...]) -> Iterator[tuple[Line, str, str]]:
        """The lines that SpamAssassin would act on, with every plugin loaded."""
        conditions: list[bool] = []
        for number, written in enumerate(read_text(path).split("\n"), 1):
            text = _COMMENT.sub("", written).replace("\\#", "#").strip()
            if not text:
                continue
            line = Line(str(path), number, text)
            word, rest = _split(text)
            setting = word.lower().replace("-", "_")
            setting = setting.replace("whitelist", "welcomelist").replace("blacklist", "blocklist")
            if setting in ("if", "ifplugin"):
                conditions.append(_holds(rest))
            elif setting == "else" and conditions:
                conditions[-1] = not conditions[-1]
            elif setting == "endif" and conditions:
                conditions.pop()
            elif not all(conditions):
                self._found.refused.append((line, "its `if` does not hold for SpamAssassin 4"))
            elif setting != "include":
                yield line, setting, rest
            elif not (other := path.parent / rest).is_file() or other.resolve() in outer:
                self._found.refused.append((line, f"{other} is missing, or includes itself"))
            else:
                yield from self._settings(other, (*outer, path.resolve(), other.resolve()))

    def _take(self, line: Line, setting: str, rest: str) -> None:
        name, definition = _split(rest)
        if not rest:
            raise ValueError("it has no value")
        if listed := _LIST.fullmatch(setting):
            # The second word of these names a relay or a signer. Here, an allowed sender's mail
            # is delivered only if it is authenticated.
            words = [name] if listed[3] in ("rcvd", "dkim") else re.split(r"[\s,;]+", rest)
            kind: ListKind = "allow" if listed[2] == "welcomelist" else "block"
            for word in filter(None, words):
                self._list(line, kind, word, remove=listed[1] == "un")
        elif setting in _RULE_LISTS:
            self._extend(line, *_RULE_LISTS[setting], rest)
        elif setting in ("score", "describe", "tflags"):
            renamed = name.replace("WHITELIST", "WELCOMELIST").replace("BLACKLIST", "BLOCKLIST")
            if any(renamed == listed for listed, _, _ in _RULE_LISTS.values()):
                name = renamed
            self._about.setdefault(name, []).append((setting, definition, line))
        elif setting == "replace_rules":
            for each in rest.split():
                self._about.setdefault(each, []).append(("tflags", "replace_rules", line))
        elif setting in ("header", "body", "uri", "meta"):
            if earlier := self._rules.pop(name, None):
                self._found.refused.append((earlier.lines[0], f"line {line.number} redefines it"))
            self._define(line, setting, name, definition)
        elif setting in _OTHER_RULES:
            raise ValueError(
                f"{setting} rules have no counterpart; header, body, uri and meta have"
            )
        elif setting.startswith(("bayes_", "use_bayes")):
            raise ValueError("the filter learns in its own way; see `train`")
        else:
            raise ValueError(_ADVICE.get(setting, f"the setting {setting} has no counterpart"))

    def _list(self, line: Line, kind: ListKind, word: str, remove: bool) -> None:
        try:
            sender = _sender(word)
        except ValueError as error:
            self._found.refused.append((line, str(error)))
            return
        listed = self._found.entries
        if not remove:
            listed.append(FoundEntry(line, kind, sender))
            return
        kept = [each for each in listed if (each.kind, each.sender) != (kind, sender)]
        if len(kept) == len(listed):
            self._found.refused.append((line, f"no earlier line lists {sender}"))
        listed[:] = kept

    def _extend(self, line: Line, name: str, kind: RuleKind, points: float, rest: str) -> None:
        if kind == "header":
            values = [f"Subject: /{regex.for_wildcard(rest)}/i"]
        elif kind == "link" and "!" in rest:
            raise ValueError("a host cannot be excepted from a list")
        else:
            values = rest.split()
        values = [patterns.normalised(kind, "\n".join(values))]
        if earlier := self._rules.get(name):
            values.insert(0, earlier.rule.value)
        rule = Rule("", kind, "\n".join(values), points, name=name)
        self._rules[name] = FoundRule([*(earlier.lines if earlier else ()), line], rule)

    def _define(self, line: Line, setting: str, name: str, definition: str) -> None:
        if definition.startswith("eval:"):
            raise ValueError("it calls SpamAssassin's own code")
        kind: RuleKind
        if setting == "meta":
            kind, value = "when", definition
        elif setting == "header":
            kind, value = self._header(line, name, definition)
        else:
            kind, value = "text" if setting == "body" else "link", _regex(definition)
        points = 0 if name.startswith("__") else 0.01 if name.startswith("T_") else 1
        self._rules[name] = FoundRule([line], Rule("", kind, value, points, name=name))

    def _header(self, line: Line, name: str, definition: str) -> tuple[RuleKind, str]:
        if definition.startswith("exists:"):
            return "header", _field(definition.removeprefix("exists:").strip())
        if not (test := _HEADER_TEST.fullmatch(definition)):
            raise ValueError("expected NAME Field =~ /pattern/")
        field, pattern = _field(test[1]), _regex(test[3])
        condition: tuple[RuleKind, str] = "header", f"{field}: {pattern}"
        if field.lower().partition(":")[0] == "envelopefrom":
            condition = "sender", pattern
        negated, unset = test[2] == "!", test[4]
        if not negated and unset is None:
            return condition
        # The rest takes a combination, of the pattern and of the field's being there.
        matches, exists = f"__{name.lstrip('_')}_MATCHES", f"__{name.lstrip('_')}_EXISTS"
        self._rules[matches] = FoundRule([line], Rule("", *condition, 0, name=matches))
        if unset is not None:
            self._rules[exists] = FoundRule([line], Rule("", "header", field, 0, name=exists))
            matches += f" or not {exists}" if regex.matches(pattern, unset) else f" and {exists}"
        return "when", f"not ({matches})" if negated else matches

    def _apply(self, name: str, setting: str, rest: str, line: Line) -> None:
        if name not in self._rules:
            if setting == "tflags":
                raise ValueError(f"the rule {name} is not taken")
            points = _score(rest, None) if setting == "score" else None
            description = rest if setting == "describe" else None
            name = _SIGNALS.get(name, name)
            self._found.adjustments.append(Adjustment(line, name, points, description))
            return
        found = self._rules[name]
        if setting == "score":
            found.rule = structs.replace(found.rule, points=_score(rest, found.rule.points))
        elif setting == "describe":
            found.rule = structs.replace(found.rule, description=rest)
        found.lines.append(line)

    def _finish(self, name: str) -> None:
        found, about = self._rules[name], self._about.get(name, [])
        rule = found.rule
        if rule.kind == "when":  # by now it is known which of those names the file has taken
            ours = {theirs: ours for theirs, ours in _SIGNALS.items() if theirs not in self._rules}
            value = NAME.sub(lambda word: ours.get(word[0], word[0]), rule.value)
            rule = structs.replace(rule, value=value)
        flags = {word for setting, rest, _ in about if setting == "tflags" for word in rest.split()}
        scored = any(setting == "score" for setting, _, _ in about)
        if "nice" in flags and not scored:
            rule = structs.replace(rule, points=-abs(rule.points))
        if "nosubject" in flags and rule.kind == "text":
            rule = structs.replace(rule, kind="body")
        if scored and not rule.points:
            reason = f"a score of 0 switches {name} off"
        elif "multiple" in flags:
            reason = f"{name} counts each match (tflags multiple), and a rule here matches once"
        elif "replace_rules" in flags:
            reason = f"{name} needs the tags of the ReplaceTags plugin"
        else:
            points = 0 if rule.is_helper else rule.points
            self._found.rules.append(FoundRule(found.lines, structs.replace(rule, points=points)))
            return
        self._found.refused += [(line, reason) for line in found.lines]


def _split(text: str) -> tuple[str, str]:
    first, rest = [*text.split(None, 1), "", ""][:2]
    return first, rest


def _holds(condition: str) -> bool:
    if compared := re.fullmatch(r"\(?\s*version\s*([<>])=?\s*(\d+\.?\d*)\s*\)?", condition):
        return (float(compared[2]) <= _VERSION) == (compared[1] == ">")
    return not condition.lstrip("( ").startswith("!") and condition.strip("() ") != "0"


def _sender(word: str) -> str:
    """A wildcard is kept as it is, since `*@example.org` leaves out the subdomains."""
    return entries.wildcard(word) if entries.has_wildcard(word) else entries.sender(word)


def _regex(text: str) -> str:
    if not regex.is_delimited(text):
        raise ValueError("expected a regular expression between slashes")
    return text


def _field(written: str) -> str:
    name, *parts = written.rstrip(":").split(":")
    if name.lower().startswith(("x-spam-relays-", "all-", "x-relay-countries", "x-languages")):
        raise ValueError(f"{name} is made up by SpamAssassin, and is not in the message")
    if len(parts) > 1 or (parts and parts[0] not in patterns.HEADER_PARTS):
        raise ValueError(f"of the parts of a field, :addr, :name and :raw are known, not {written}")
    return ":".join([name, *parts])


def _score(text: str, old: float | None) -> float:
    """Of four scores the last is taken, which is that for a filter that learns and asks DNS."""
    words = text.split()
    if len(words) not in (1, 4) or not re.fullmatch(r"\(?[+-]?(\d+\.?\d*|\.\d+)\)?", words[-1]):
        raise ValueError("expected one score or four, such as 2.5")
    if not words[-1].startswith("("):
        return float(words[-1].strip(")"))
    if old is None:
        raise ValueError("it adds to the score of a rule that is not in this file")
    return old + float(words[-1].strip("()"))
