"""Whether DNS lists work from here, for `setup`, `doctor`, `status` and the metrics."""

from collections.abc import Iterable

from spamd import dns
from spamd.checks.dns_lists.zones import Family, Zone
from spamd.config.senders import Dns, DnsList


def troubles(settings: Dns, lists: Iterable[DnsList]) -> dict[str, str]:
    """By zone: what is wrong with it, or "" if it works. It waits for up to `dns.timeout`."""
    zones = [Zone(each) for each in lists]
    found = {zone.name: "" for zone in zones}

    def probe(zone: Zone, family: Family) -> dns.Lookup[None]:
        fault = (yield from zone.probe(family)) or (yield from zone.probe_listing(family))
        if fault:
            found[zone.name] = f"the DNS list {zone.name} fails its test ({fault})"

    # A list that knows nothing of IPv6 is not broken.
    dns.run_now(settings, [probe(z, f) for z in zones for f in z.families() if f != "IPv6"])
    return found
