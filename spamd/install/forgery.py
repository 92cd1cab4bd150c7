"""Whether a sender can write the Authentication-Results header that `auth_hosts` trusts."""

import re
import shlex
import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from spamd.install.postfix import Postfix
from spamd.install.services import Smtpd
from spamd.install.wiring import ARRIVAL_PREFIX

MILTER_CONFIGS = Path("/etc/opendkim.conf"), Path("/etc/opendmarc.conf")
_RULE = "/^Authentication-Results:/ IGNORE"
_REMOVALS = "IGNORE", "STRIP", "REPLACE", "REJECT", "DISCARD"


def written_here(postfix: Postfix, auth_hosts: Sequence[str]) -> list[str]:
    """The names that are this machine's. Any other may be a gateway's, whose header must stay."""
    names = [postfix.value("myhostname"), socket.gethostname()]
    for path in MILTER_CONFIGS:
        with suppress(OSError):
            text = path.read_text(encoding="latin-1")
            names += re.findall(r"(?im)^\s*AuthservID\s+(\S+)", text)
    ours = {name.lower() for name in names}
    return [host for host in auth_hosts if host.lower().rstrip(".") in ours]


def findings(
    postfix: Postfix, hosts: Sequence[str], filtered: Sequence[Smtpd], before_queue: bool
) -> Iterator[str]:
    # Behind amavis, the filtered service is not the one by which mail comes in.
    for server in [postfix.view(each) for each in postfix.entrances()] or filtered:
        for host in hosts:
            harm = f"anyone can pass as an allowed sender by writing Authentication-Results: {host}"
            # The comment gets past a rule that expects the name first.
            forged = f"Authentication-Results: (forged) {host}; dkim=pass header.d=example.org"
            if before_queue:
                yield (
                    f"{harm}, since before the queue nothing removes it in time; take the name "
                    "out of auth_hosts, or run: "
                    "spamd-filter setup postfix --apply "
                    "--mode after-queue"
                )
            elif postfix.header_action(server, forged) not in _REMOVALS:
                yield f"{harm}; take the name out of auth_hosts, or {_remedy(postfix, server)}"


def _remedy(postfix: Postfix, server: Smtpd) -> str:
    if server.skips("no_header_body_checks"):
        return f"take no_header_body_checks out of receive_override_options of {server.service.key}"
    if "header_checks" in server.cleanup_options:
        cleanup = server["cleanup_service_name"].removeprefix(ARRIVAL_PREFIX)
        return f"put {_RULE} first in the header_checks of {cleanup}/unix"
    table = postfix.folder / "forged_headers"
    old, old_nested = postfix.run("postconf", "-h", "header_checks", "nested_header_checks").split(
        "\n"
    )[:2]
    checks = f"header_checks=regexp:{table} {old}".strip()
    # Attached messages keep the checks that they have: a changed body would fail DKIM.
    nested = f"nested_header_checks={old_nested.replace('$header_checks', old)}"
    commands = [
        f"echo '{_RULE}' >> {shlex.quote(str(table))}",
        shlex.join(["postconf", "-c", str(postfix.folder), nested, checks]),
        shlex.join(["postfix", "-c", str(postfix.folder), "reload"]),
    ]
    return "\n  ".join(["to have Postfix remove it from incoming mail, run:", *commands])
