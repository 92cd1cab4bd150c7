"""The policy that people set while the filter runs, as opposed to in the config file.

A scope says whose mail an item is for: "" is the whole site, else a domain or a mailbox.
"""

from typing import Literal, get_args

from msgspec import Struct

from spamd.config.policy import Levels, ListKind
from spamd.signals import Action

RuleKind = Literal[
    "text",
    "phrase",  # another name for "text"
    "body",
    "header",
    "display_name",
    "link",
    "attachment",
    "sender",
    "recipient",
    "client",
    "helo",
    "when",
]
RULE_KINDS: tuple[RuleKind, ...] = tuple(kind for kind in get_args(RuleKind) if kind != "phrase")

SNAPSHOT_FILE = "policy.json"  # in the state directory, so that filtering never waits for SQL


class ListEntry(Struct, frozen=True):
    scope: str
    kind: ListKind
    sender: str  # in one of the forms of `config.entries.sender`


class Preference(Struct, frozen=True):
    scope: str
    thresholds: Levels = {}  # only those that differ from the wider scope's
    opt_out: bool | None = None  # None: as the wider scope


class Rule(Struct, frozen=True):
    id: str  # "" for one that is not stored
    kind: RuleKind
    value: str  # a pattern on each line, of which any one may match
    points: float
    expires: float | None = None
    name: str = ""
    scope: str = ""
    action: Action | None = None  # the mildest that is allowed when it matches
    description: str = ""

    @property
    def signal_name(self) -> str:
        return self.name or f"RULE_{self.id.upper()}"

    @property
    def is_helper(self) -> bool:
        """Whether it is only there for other rules to combine, and gives no signal."""
        return self.name.startswith("__")

    @property
    def changes_signal(self) -> bool:
        """Whether it only gives other points to the shipped signal whose name it bears."""
        return self.kind == "when" and self.value == self.name


class Snapshot(Struct, frozen=True):
    entries: list[ListEntry] = []
    preferences: list[Preference] = []
    rules: list[Rule] = []


def within(narrow: str, wide: str) -> bool:
    """Whether all of one scope's mail is also another's."""
    return wide in ("", narrow, narrow.rpartition("@")[2])
