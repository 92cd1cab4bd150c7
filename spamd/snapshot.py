"""The policy that people set while the filter runs, as opposed to in the config file.

A scope says whose mail an item is for: "" is the whole site, else a domain or a mailbox.
"""

from typing import Literal

from msgspec import Struct

from spamd.config.policy import Levels

ListKind = Literal["allow", "block"]
RuleKind = Literal["phrase", "link", "attachment", "client"]

SNAPSHOT_FILE = "policy.json"  # in the state directory, so that filtering never waits for SQL


class ListEntry(Struct, frozen=True):
    scope: str
    kind: ListKind
    sender: str  # an address, or a domain with its subdomains


class Preference(Struct, frozen=True):
    scope: str
    thresholds: Levels = {}  # only those that differ from the wider scope's
    opt_out: bool | None = None  # None: as the wider scope


class Rule(Struct, frozen=True):
    id: str
    kind: RuleKind
    value: str
    points: float
    expires: float


class Snapshot(Struct, frozen=True):
    entries: list[ListEntry] = []
    preferences: list[Preference] = []
    rules: list[Rule] = []
