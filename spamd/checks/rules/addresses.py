"""Finding the entries that name an address or a client, at a cost that long lists do not raise."""

import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Generic, TypeVar

from spamd import domains
from spamd.checks.rules.regex import RegexMap, from_wildcard
from spamd.config.entries import has_wildcard, is_network
from spamd.envelope import mailbox

T = TypeVar("T")

_SRS = re.compile(
    r"(?:srs0|srs1[=+-][^=]*=[^=]*=|[^+@]*\+srs)[=+-][^=]*=[^=]*=([^=@]+)=(.+)@[^@]+", re.I
)
_BATV = re.compile(r"(?:prvs=[^=@]+=|btv1==[^=@]+==)(?=[^@])", re.I)


def before_forwarding(sender: str) -> str | None:
    """The address that a forwarder has wrapped in one of its own, by SRS."""
    wrapped = _SRS.fullmatch(sender[:400].replace('"', ""))
    return f"{wrapped[2]}@{wrapped[1]}" if wrapped else None


class AddressMap(Generic[T]):
    """Takes entries as `config.entries.sender` spells them. Results have the narrowest first."""

    def __init__(self, delimiters: str) -> None:
        self._delimiters = delimiters
        self._names: dict[str, list[T]] = {}
        self._wildcards: RegexMap[tuple[int, T]] = RegexMap()
        self._networks: dict[tuple[int, int], dict[int, list[T]]] = {}  # by version and host bits

    def __bool__(self) -> bool:
        return bool(self._names or self._wildcards or self._networks)

    def add(self, entry: str, value: T) -> None:
        if entry.startswith("?*@"):  # a domain without its subdomains, which needs no pattern
            entry = entry[1:]
        if is_network(entry):
            with suppress(ValueError):  # release 1.0.0 stored some that are none
                network = ip_network(entry)
                bits = network.max_prefixlen - network.prefixlen
                table = self._networks.setdefault((network.version, bits), {})
                table.setdefault(int(network.network_address) >> bits, []).append(value)
        elif has_wildcard(entry.removeprefix("*@")):
            self._wildcards.add(from_wildcard(entry), (len(entry), value))
        else:
            name = mailbox(entry, self._delimiters) if "@" in entry else domains.to_ascii(entry)
            self._names.setdefault(name, []).append(value)

    def for_address(self, address: str) -> list[T]:
        """Also takes a domain, or one of the wildcards that stand for a whole domain."""
        if tagged := _BATV.match(address):
            address = address[tagged.end() :]
        name = mailbox(address, self._delimiters)
        domain = name.rpartition("@")[2]
        found = list(self._names.get(name, ())) if name != domain and name[:2] != "*@" else []
        wider = [f"*@{domain}", *domains.with_parents(domain)]
        patterns = self._wildcards.find(f"{name}\n{address}") if self._wildcards else []
        if not patterns:
            return found + [value for key in wider for value in self._names.get(key, ())]
        # Of a pattern and a domain, the one that spells out more is the narrower.
        patterns += [(len(key), value) for key in wider for value in self._names.get(key, ())]
        return found + [value for _, value in sorted(patterns, key=lambda pair: -pair[0])]

    def for_domain(self, name: str) -> list[T]:
        return [value for key in domains.with_parents(name) for value in self._names.get(key, ())]

    def for_client(self, client: str) -> list[T]:
        if not self._networks or not is_network(client):
            return []
        try:
            address = ip_address(client)
        except ValueError:
            return []
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return [
            value
            for version, bits in sorted(self._networks)
            if version == address.version
            for value in self._networks[version, bits].get(int(address) >> bits, ())
        ]
