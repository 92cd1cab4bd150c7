"""Authentication-Results (RFC 8601): reading the fields of trusted hosts, and writing ours."""

import re
from collections.abc import Collection, Iterator

from spamd import domains
from spamd.arrival import Arrival, AuthResult
from spamd.checks.authentication.client import is_forwarded
from spamd.message import headers

_MOST_FIELDS = 100
_MOST_TRUSTED = 8
_MOST_RESULTS = 30  # in one field
_LONGEST_ID = 500  # with the comments before it
_METHOD = re.compile(r"\s*+([a-z0-9-]++)\s*+(?:/\s*+\d++\s*+)?=\s*+([a-z]++)")
# After an empty value, the next property must not pass for the value.
_PROPERTY = re.compile(r"\s([a-z]++\.[a-z]++)\s*+=(?:\s++(?![a-z]++\.[a-z]++\s*+=))?(\S*+)")
_SUBJECTS = {
    "spf": ("smtp.mailfrom", "smtp.helo"),
    "dkim": ("header.d", "header.i"),
    "dmarc": ("header.from",),
}
_TOKEN = re.compile(r"[\w.-]{1,253}", re.A)
_UNFIT_FOR_COMMENT = re.compile(r"[^\w .,=-]", re.A)


def results(head: bytes, hosts: Collection[str]) -> list[AuthResult]:
    """Return the results that one of `hosts` reported.

    For each method only the topmost field that reports it counts, since a sender can forge
    the fields below.
    """
    if not hosts:
        return []
    trusted = {host.lower().rstrip(".") for host in hosts}
    fields = headers.values(head, b"Authentication-Results")[:_MOST_FIELDS]
    found: list[AuthResult] = []
    settled = {"arc"}  # anyone can seal a chain, so its passing says nothing
    for field in [each for each in fields if server_of(each) in trusted][:_MOST_TRUSTED]:
        reported = [result for result in parsed(field) if result.method not in settled]
        settled.update(result.method for result in reported)
        found += reported
    return found


def parsed(value: bytes) -> list[AuthResult]:
    source = server_of(value)
    clauses = list(_clauses(value))[1 : _MOST_RESULTS + 1]
    return [result for clause in clauses if (result := _result(clause, source))]


def server_of(value: bytes) -> str:
    """The name of the server that claims to have written a field, or "" if it cannot be read.

    OpenDKIM can add a slash and the queue id to it.
    """
    for lexeme in headers.lexemes(value[:_LONGEST_ID]):
        if not (lexeme.startswith(b"(") or lexeme.isspace()):
            name = lexeme.replace(b"\\", b"").strip(b'"<>; \t').partition(b"/")[0]
            return name.decode("utf-8", "replace").lower().rstrip(".")
    return ""


def claims(value: bytes, name: str) -> bool:
    """Whether any reader could take a field for one that this server wrote."""
    server = server_of(value)
    if name.startswith(server):  # perhaps cut short, after a long comment
        return server == name or (len(value) > _LONGEST_ID and name.encode() in value.lower())
    return False


def written(arrival: Arrival, name: str) -> bytes:
    """The value of our own field. A line feed and a tab stand for a fold."""
    clauses = [
        _clause(result)
        for result in arrival.authentication
        if result.method in _SUBJECTS or result.method == "arc"
    ]
    return (";\n\t".join([name, *clauses]) if clauses else f"{name}; none").encode()


def _clause(result: AuthResult) -> str:
    clause = f"{result.method}={result.outcome[:20]}"
    is_policy = result.method == "dmarc" and result.outcome in ("pass", "fail")
    remarks = [f"p={result.note}" if is_policy and result.note else result.note]
    remarks += [f"according to {result.source}" if result.source else ""]
    remarks += [f"sealed by {result.domain}" if result.method == "arc" else ""]
    if comment := ", ".join(filter(None, remarks)):
        clause += f" ({_UNFIT_FOR_COMMENT.sub('', comment)[:300]})"
    if result.method in _SUBJECTS and _TOKEN.fullmatch(result.domain):
        clause += f" {_SUBJECTS[result.method][0]}={result.domain}"
    return clause


def _clauses(field: bytes) -> Iterator[str]:
    """Split at semicolons. Comments and quoted strings repeat what the sender chose, so
    nothing inside them may pass for a clause or a property."""
    parts: list[bytes] = []
    for lexeme in (*headers.lexemes(field), b";"):
        if lexeme == b";":
            yield b"".join(parts).decode("utf-8", "replace").lower()
            parts = []
        elif lexeme.startswith(b"(") or lexeme.isspace():
            parts.append(b" ")
        else:
            parts.append(b"_".join(lexeme.strip(b'"<>').split()))


def _result(clause: str, source: str) -> AuthResult | None:
    verdict = _METHOD.match(clause)
    if not verdict:
        return None
    method, outcome = verdict.groups()
    properties = dict(_PROPERTY.findall(clause))
    identity = next(filter(None, map(properties.get, _SUBJECTS.get(method, ()))), "")
    domain = domains.to_ascii(identity.rpartition("@")[2][:253])
    weak = (method, outcome) == ("spf", "pass") and is_forwarded(identity)
    return AuthResult(method, outcome, domain, weak=weak, source=source)
