"""The entries of master.cf, and the parameters that each works with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from spamd.install import mappings

TRANSPORT = "spamd-filter"
OUTGOING_TRANSPORT = "spamd-filter-outgoing"
_SUBMISSION = "submission", "587", "submissions", "smtps", "465"


@dataclass(frozen=True)
class Service:
    """One entry of master.cf."""

    name: str
    kind: str
    columns: str  # private, unpriv, chroot, wakeup and maxproc
    command: str
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return f"{self.name}/{self.kind}"

    @property
    def chrooted(self) -> bool:
        return self.columns.split()[2] == "y"

    @property
    def port(self) -> str:
        return self.name.rpartition(":")[2] if self.kind == "inet" else ""

    @property
    def is_submission(self) -> bool:
        names = {self.port, self.options.get("syslog_name", "").rpartition("/")[2]}
        return self.command == "smtpd" and not names.isdisjoint(_SUBMISSION)

    @property
    def is_wired_outgoing(self) -> bool:
        return self.options.get("content_filter", "").startswith(f"{OUTGOING_TRANSPORT}:")

    def __str__(self) -> str:
        return f"{self.name} {self.kind} {self.columns} {self.command}" + "".join(
            f"\n  -o {{ {name} = {value} }}" if " " in value else f"\n  -o {name}={value}"
            for name, value in self.options.items()
        )


@dataclass(frozen=True)
class Smtpd:
    """A service that takes mail. The one for mail from outside is called the entrance."""

    service: Service = Service("smtp", "inet", "n - n - -", "smtpd")
    values: Mapping[str, str] = field(default_factory=dict)  # Postfix's parameters, as it sees them
    cleanup_options: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, parameter: str) -> str:
        return self.values.get(parameter, "")

    def skips(self, override: str) -> bool:
        return override in items(self["receive_override_options"])

    @property
    def cleanup(self) -> Mapping[str, str]:
        """The parameters as its cleanup service sees them."""
        return {**self.values, **self.cleanup_options}

    @property
    def envelope_maps(self) -> list[str]:
        """The parameters by which the envelope is rewritten as mail comes in here."""
        return [] if self.skips("no_address_mappings") else mappings.on_envelope(self.cleanup)

    @property
    def queue_directory(self) -> Path:
        return Path(self["queue_directory"] or "/var/spool/postfix")


def items(value: str) -> list[str]:
    """The items of a Postfix list, each without white space. One in braces stays whole."""
    found = re.findall(r"(?:\{[^}]*\}|[^\s,])+", value)
    tight = (re.sub(r"\s*([={}])\s*", r"\1", item) for item in found)
    return [re.sub(r"[\s,]+", ",", item) for item in tight]
