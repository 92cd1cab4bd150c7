"""Following an address through canonical maps, virtual aliases and local aliases, as Postfix will.

An address is followed only as far as the site's own mailboxes. One that forwards to the outside,
or that keeps a copy for itself, counts as a mailbox. So Postfix can be given any address that
comes out, and expands it to just that mailbox's share of the mail.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from spamd import files
from spamd.aliases.tables import Table, names_in, parameters
from spamd.config import Settings
from spamd.envelope import Recipient, mailbox

LINK_FILE = "postfix-config"  # in the state directory; `setup` writes the folder of main.cf there

_CANONICAL = "recipient_canonical", "canonical"
_DOMAINS = "mydestination", "virtual_mailbox_domains", "virtual_alias_domains", "relay_domains"
_PARAMETERS = [
    *("virtual_alias_maps", "alias_maps", "myorigin", "recipient_delimiter", *_DOMAINS),
    "propagate_unmatched_extensions",
    *(f"{name}_{part}" for name in _CANONICAL for part in ("maps", "classes")),
]
# Commands, files and quoted or commented addresses are left for Postfix to understand.
_PLAIN = re.compile(r"(?![/-])[^\"<>()|:;\\@]*(@[^\"<>()|:;\\@]+)?")
_MOST_ADDRESSES = 1000  # Postfix's own default limit
_MOST_LOCAL_STEPS = 10


class Target(NamedTuple):
    address: str  # to give Postfix
    mailbox: str  # whose mail it is


def postfix_folder(settings: Settings) -> Path | None:
    if not settings.aliases.resolve:
        return None
    if settings.aliases.postfix_config:
        return settings.aliases.postfix_config
    with suppress(FileNotFoundError):
        return Path((settings.state_dir / LINK_FILE).read_text().strip())
    return None


def link(settings: Settings, folder: Path) -> None:
    """Tell the filter which Postfix is in front of it. A running one notices by itself."""
    files.make_state_dir(settings.state_dir)
    files.write_atomically(settings.state_dir / LINK_FILE, [f"{folder}\n".encode()])


def with_targets(recipient: Recipient, targets: Sequence[Target]) -> list[Recipient]:
    """The recipient with its mailbox, or if it is a group, each of its members."""
    address, given = recipient.address, recipient.parameters
    if len(targets) > 1:
        return [Recipient(each.address, given, each.mailbox, recipient) for each in targets]
    return [Recipient(address, given, targets[0].mailbox) if targets else recipient]


class AliasBook:
    """One reading of main.cf, for one thread. Any call may raise Failure or OSError."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._stamps = {folder / "main.cf": files.stamp(folder / "main.cf")}
        self._values = parameters(folder, "-x", *_PARAMETERS)
        self._tables: dict[str, Table] = {}
        self._virtual = self._tables_in("virtual_alias_maps")
        self._canonical = [
            self._tables_in(f"{name}_maps")
            for name in _CANONICAL
            if "envelope_recipient" in self._values[f"{name}_classes"]
        ]
        # Postfix's default here includes NIS, which few sites have.
        self._local = [table for table in self._tables_in("alias_maps") if table.is_listed]
        self._domains = {name: self._domains_in(name) for name in _DOMAINS}

    @property
    def alias_tables(self) -> list[Table]:
        return [
            *(table for each in self._canonical for table in each),
            *self._virtual,
            *self._local,
        ]

    @property
    def tables(self) -> list[Table]:
        return list(self._tables.values())

    def is_stale(self) -> bool:
        """Whether main.cf or a table's file has changed. Any thread may ask."""
        return any(files.stamp(path) != stamp for path, stamp in self._stamps.items())

    def targets(self, address: str) -> list[Target]:
        """Where an address leads. Nothing, if it is a mailbox itself."""
        if "@" not in address or not address.isprintable():
            return []
        start = address
        for tables in self._canonical:
            rewritten = self._look_up(tables, start, "canonical")
            if rewritten and self._is_ours(rewritten[0], start):
                start = rewritten[0]
        delimiters = self._settings.recipient_delimiter
        found = [
            Target(each, mailbox(self._local_user(owner), delimiters))
            for each, owner in self._expand(start).items()
        ]
        return [] if [each.mailbox for each in found] == [mailbox(address, delimiters)] else found

    def adds_recipients(self, address: str) -> bool:
        """Whether Postfix would send mail for this address anywhere else."""
        targets = self._look_up(self._virtual, address, "virtual") if "@" in address else []
        return any(each.lower() != address.lower() for each in targets)

    def is_local(self, domain: str) -> bool:
        """Whether the domain's mail goes to system users."""
        return self._has_domain("mydestination", domain)

    def _expand(self, start: str) -> dict[str, str]:
        """Each address at which the expansion ends, with the address that owns its mail."""
        found: dict[str, str] = {}
        seen, level = {start.lower()}, [start]
        while level:
            for table in self._virtual:
                table.prefetch(key for each in level for key, _ in self._keys(each, table))
            following = []
            for address in level:
                targets = self._look_up(self._virtual, address, "virtual")
                ours = {each for each in targets if self._is_ours(each, address)}
                if not ours or address.lower() in map(str.lower, targets):
                    found[address] = address
                    continue
                for each in targets:
                    if each.lower() not in seen:
                        seen.add(each.lower())
                        if each in ours:
                            following.append(each)
                        else:
                            found[each] = address
            if len(seen) > _MOST_ADDRESSES:
                return {}
            level = following
        return found

    def _local_user(self, address: str) -> str:
        """The end of a chain of local aliases that each name one other, as root's often does."""
        if not self._local or not self.is_local(_domain(address)):
            return address
        for _ in range(_MOST_LOCAL_STEPS):
            user = mailbox(address, self._values["recipient_delimiter"]).rpartition("@")[0]
            targets = _plain_addresses(next(filter(None, (t.get(user) for t in self._local)), ""))
            if len(targets) != 1:
                break
            [target] = targets
            if "@" in target:
                return target if self._is_ours(target, address) else address
            address = f"{target}@{_domain(address)}"
        return address

    def _look_up(self, tables: Sequence[Table], address: str, stage: str) -> list[str]:
        """One step, in the order that virtual(5) gives: each key in turn, in every table."""
        for table in tables:
            table.prefetch(key for key, _ in self._keys(address, table))
        whole = address.lower()
        for key, extension in self._keys(address) if tables else ():
            for table in tables:
                if (table.takes_parts or key == whole) and (value := table.get(key)):
                    if stage not in self._values["propagate_unmatched_extensions"]:
                        extension = ""
                    return [
                        self._complete(to, address, extension) for to in _plain_addresses(value)
                    ]
        return []

    def _keys(self, address: str, table: Table | None = None) -> list[tuple[str, str]]:
        """The keys to try, each with the part of the address's extension that it leaves out."""
        local, _, domain = address.lower().rpartition("@")
        if table and not table.takes_parts:
            return [(address.lower(), "")]
        user = mailbox(local, self._values["recipient_delimiter"])
        extension = local.removeprefix(user) if local.startswith(user) else ""
        users = {local: ""} | {user: extension}
        keys = [(f"{name}@{domain}", left) for name, left in users.items()]
        if domain == self._origin or self.is_local(domain):
            keys += users.items()
        return [*keys, (f"@{domain}", extension)]

    def _complete(self, target: str, address: str, extension: str) -> str:
        local, at, domain = target.partition("@")
        if not local:  # "@other.example" keeps the user
            return f"{address.rpartition('@')[0]}@{domain}"
        return f"{local}{extension}@{domain if at else self._origin}"

    @cached_property
    def _origin(self) -> str:
        origin = self._values["myorigin"]
        return (Path(origin).read_text() if origin.startswith("/") else origin).strip().lower()

    def _is_ours(self, target: str, alias: str) -> bool:
        domain = _domain(target)
        return (
            domain == _domain(alias)
            or domain in map(str.lower, self._settings.local_domains)
            or any(self._has_domain(name, domain) for name in _DOMAINS)
        )

    def _has_domain(self, parameter: str, domain: str) -> bool:
        names, tables = self._domains[parameter]
        return domain in names or any(table.get(domain) for table in tables)

    def _domains_in(self, parameter: str) -> tuple[set[str], list[Table]]:
        names = set()
        for item in names_in(self._values[parameter]):
            if item.startswith("/"):
                self._stamps[Path(item)] = files.stamp(Path(item))
                names.update(names_in(re.sub(r"#.*", "", Path(item).read_text().lower())))
            else:
                names.add(item.lower())
        return names, self._tables_in(parameter)

    def _tables_in(self, parameter: str) -> list[Table]:
        names = [name for name in names_in(self._values[parameter]) if re.match(r"\w+:", name)]
        for name in names:
            table = self._tables.setdefault(name, Table(self._folder, name))
            if table.file:
                self._stamps[table.file] = files.stamp(table.file)
        return [self._tables[name] for name in names]


def _domain(address: str) -> str:
    return address.rpartition("@")[2].lower()


def _plain_addresses(value: str) -> list[str]:
    """The addresses in a table's value; none unless all are plain."""
    found = value.replace(",", " ").split()
    return found if all(_PLAIN.fullmatch(each) for each in found) else []
