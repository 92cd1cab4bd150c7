"""What our own mail servers found out about SPF, DKIM and DMARC (RFC 8601)."""

import re
from collections.abc import Collection

from spamd.arrival import Arrival, AuthResult
from spamd.message import headers

_METHOD = re.compile(r"\s*+([a-z0-9-]++)\s*+(?:/\s*+\d++\s*+)?=\s*+([a-z]++)")
_PROPERTY = re.compile(r"\s([a-z]++\.[a-z]++)\s*+=\s*+(\S++)")
_SUBJECTS = {
    "spf": ("smtp.mailfrom", "smtp.helo"),
    "dkim": ("header.d", "header.i"),
    "dmarc": ("header.from",),
}


def results(head: bytes, hosts: Collection[str]) -> list[AuthResult]:
    """Return the results that one of `hosts` reported.

    For each method only the topmost field that reports it counts, since a sender can forge
    the fields below.
    """
    if not hosts:
        return []
    trusted = {host.lower().rstrip(".") for host in hosts}
    found: list[AuthResult] = []
    settled: set[str] = set()
    for field in headers.values(head, b"Authentication-Results"):
        server, *clauses = _clauses(field)
        if (server.split() or [""])[0].rstrip(".") in trusted:
            reported = [r for r in map(_result, clauses) if r and r.method not in settled]
            settled.update(result.method for result in reported)
            found += reported
    return found


def server_of(value: bytes) -> str:
    """The name of the server that claims to have written a field, in lower case."""
    return (_clauses(value[:1000])[0].split() or [""])[0].partition("/")[0].rstrip(".")


def written(arrival: Arrival, name: str) -> bytes:
    """The value of our own field. A line feed and a tab stand for a fold."""
    clauses = [
        f"{result.method}={result.outcome}"
        + (f" {_SUBJECTS[result.method][0]}={result.domain}" if result.domain else "")
        for result in arrival.authentication
    ]
    return ";\n\t".join([name, *(clauses or ["none"])]).encode()


def _clauses(field: bytes) -> list[str]:
    """Split at semicolons. Comments and quoted strings repeat what the sender chose, so
    nothing inside them may pass for a clause or a property."""
    clauses = [b""]
    for lexeme in headers.lexemes(field):
        if lexeme == b";":
            clauses.append(b"")
        elif lexeme.startswith(b"(") or lexeme.isspace():
            clauses[-1] += b" "
        else:
            clauses[-1] += b"_".join(lexeme.strip(b'"<>').split())
    return [clause.decode("utf-8", "replace").lower() for clause in clauses]


def _result(clause: str) -> AuthResult | None:
    verdict = _METHOD.match(clause)
    if not verdict:
        return None
    properties = dict(_PROPERTY.findall(clause))
    identity = next(filter(None, map(properties.get, _SUBJECTS.get(verdict[1], ()))), "")
    return AuthResult(verdict[1], verdict[2], identity.rpartition("@")[2].rstrip("."))
