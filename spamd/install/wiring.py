"""The master.cf lines that send mail through the filter. Nothing here reads or writes.

main.cf is never involved, so other services and local mail stay as they are. Address mappings,
header checks, milters and a content filter that the site already has each still run once for a
message. Where that cannot be, `plan` raises Failure.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from spamd.config import Address, Settings
from spamd.errors import Failure
from spamd.install import mappings
from spamd.install.services import OUTGOING_TRANSPORT, TRANSPORT, Service, Smtpd, items

Mode = Literal["after-queue", "before-queue", "milter"]
TRANSPORTS = f"{TRANSPORT}:", f"{OUTGOING_TRANSPORT}:"  # as a content_filter begins
CLEANUP = "spamd-filter-cleanup"
ARRIVAL_PREFIX = "spamd-filter-before-"  # then the name of the cleanup service that it replaces
LOGIN_OPTION = "smtpd_sasl_authenticated_header"
TEST_RECIPIENT = "test@spamd-filter.invalid"
DISCARD_TESTS = f"check_recipient_access,inline:{{{TEST_RECIPIENT}=DISCARD}}"
HOOKS: dict[Mode, str] = {
    "after-queue": "content_filter",
    "before-queue": "smtpd_proxy_filter",
    "milter": "smtpd_milters",
}


@dataclass(frozen=True)
class Wiring:
    mode: Mode
    entrances: tuple[Service, ...]  # with only the options to add to each
    services: tuple[Service, ...]  # to add to master.cf

    def __str__(self) -> str:
        lines = [
            _SUMMARIES[self.mode],
            "# 1. In master.cf, add the -o lines to each of these, which is there already.",
            *map(str, self.entrances),
            "# 2. Add these services, and run: postfix reload",
            *map(str, self.services),
        ]
        return "\n".join(lines) + "\n"


_SUMMARIES: dict[Mode, str] = {
    "after-queue": "# After the queue (recommended): mail waits there while the filter is down.",
    "before-queue": "# Before the queue: spam can be refused. Not for a Postfix that has milters.",
    "milter": "# As a milter: spam can be refused. Only releases and digests use the next hop.",
}


def plan(
    settings: Settings, mode: Mode, entrances: Sequence[Smtpd], submissions: Sequence[Smtpd] = ()
) -> Wiring:
    """Each service must be given as it is without this filter. `submissions` take outgoing mail."""
    if settings.relay.protocol != "smtp":
        raise Failure("relay.protocol is lmtp, but Postfix takes mail back by SMTP: set it to smtp")
    hooks = [(each, _hook(settings, mode, each)) for each in entrances]
    hooks += [(each, _outgoing_hook(settings, mode, each, entrances[0])) for each in submissions]
    way_back, *others = [(_reinjection(settings, mode, e), _cleanup(mode, e)) for e in entrances]
    if any(other != way_back for other in others):
        keys = " and ".join(each.service.key for each in entrances)
        raise Failure(
            f"{keys} treat mail differently, and cannot share the listener that takes it back. "
            "Name one with --service, after `setup bypass` if another is wired"
        )
    services = []
    if mode == "after-queue":
        client = "smtp" if address_for(settings, mode) == settings.listen else "lmtp"
        services.append(_transport(TRANSPORT, client))
    if submissions:
        services.append(_transport(OUTGOING_TRANSPORT, "smtp"))
    arrivals = {}
    for server, options in hooks:
        if "content_filter" in options:
            arrival = _arrival(server, _late_copies(mode, entrances[0]))
            options["cleanup_service_name"], arrivals[arrival.name] = arrival.name, arrival
    hooked = (replace(server.service, options=options) for server, options in hooks)
    return Wiring(mode, tuple(hooked), (*services, *arrivals.values(), *way_back))


def _outgoing_hook(
    settings: Settings, mode: Mode, submission: Smtpd, entrance: Smtpd
) -> dict[str, str]:
    """Always after the queue, so that people can send mail while the filter is down."""
    key, address = submission.service.key, settings.outgoing.listen
    if address is None or address.path:
        raise Failure("for outgoing mail, set outgoing.listen to a port, such as 127.0.0.1:10027")
    if submission["smtpd_proxy_filter"]:
        raise Failure(f"{key} hands mail to a proxy filter, so it cannot pass this one")

    def on_return(server: Smtpd) -> dict[str, object]:
        late = *mappings.MAPS, *_late_copies(mode, entrance)
        return {
            "content_filter": server["content_filter"],
            "no_address_mappings": server.skips("no_address_mappings"),
            **{name: server.cleanup.get(name) for name in late},
        }

    for name, value in on_return(submission).items():
        if value != on_return(entrance)[name]:
            raise Failure(
                f"{key} and {entrance.service.key} differ in {name}, and cannot share the listener "
                "that takes mail back. Make them agree, or leave outgoing mail unfiltered"
            )
    destination = _destination(address.reachable, submission)
    # The Received field is the only place where Postfix tells a content filter the login.
    return {"content_filter": f"{OUTGOING_TRANSPORT}:{destination}", LOGIN_OPTION: "yes"}


def _hook(settings: Settings, mode: Mode, entrance: Smtpd) -> dict[str, str]:
    if entrance["smtpd_proxy_filter"]:
        raise Failure(
            f"{entrance.service.key} already hands mail to a proxy filter; name the service on "
            "which that filter returns mail with --service"
        )
    address = address_for(settings, mode).reachable
    milters = items(entrance["smtpd_milters"])
    if entrance.skips("no_milters"):
        if mode == "milter":
            raise Failure(f"{entrance.service.key} has no_milters in receive_override_options")
        milters = []
    if mode == "after-queue":
        return {"content_filter": f"{TRANSPORT}:{_destination(address, entrance)}"}
    endpoint = _endpoint(address, entrance, entrance.service.chrooted)
    if mode == "milter":
        ours = endpoint if address.path else f"inet:{endpoint}"
        return {"smtpd_milters": ",".join([*milters, ours])}
    if milters:
        # Moving them behind the filter is no cure: OpenDKIM would sign what comes from loopback.
        raise Failure(
            f"before the queue, Postfix would no longer show messages to its milters "
            f"({', '.join(milters)}); use --mode after-queue or --mode milter"
        )
    return {"smtpd_proxy_filter": endpoint, "smtpd_proxy_options": "speed_adjust"}


def address_for(settings: Settings, mode: Mode) -> Address:
    """Where Postfix finds the filter."""
    address, needed = settings.listen, "listen"
    if mode == "milter":
        address, needed = settings.milter.listen, "milter.listen"
    elif mode == "after-queue" and (address is None or address.path):
        # Postfix's SMTP client knows nothing of Unix sockets, but its LMTP client does.
        address, needed = settings.lmtp.listen, "listen to HOST:PORT, or lmtp.listen"
    if address is None:
        raise Failure(f"for the mode {mode}, set {needed}")
    return address


def describe(
    settings: Settings,
    mode: Mode | None,
    entrances: Sequence[Smtpd],
    submissions: Sequence[Smtpd] = (),
) -> str:
    """The lines to paste: for one mode, or for each that the settings allow."""
    if mode is not None:
        return str(plan(settings, mode, entrances, submissions))
    parts = ["# Use only one of these. `setup postfix --mode MODE --apply` makes the change.\n"]
    for each in HOOKS:
        try:
            if each != "milter" or settings.milter.listen:
                parts.append(describe(settings, each, entrances, submissions))
        except Failure as error:
            parts.append(f"# Not {each}: {error}\n")
    return "\n".join(parts)


def _endpoint(address: Address, entrance: Smtpd, chrooted: bool) -> str:
    """An address of ours, as Postfix must write it."""
    if address.path is None:
        if ":" in address.host and entrance["inet_protocols"] == "ipv4":
            raise Failure(f"Postfix cannot use {address}, because its inet_protocols is ipv4")
        return str(address)
    if address.path.is_relative_to(entrance.queue_directory):
        return f"unix:{address.path.relative_to(entrance.queue_directory)}"
    if chrooted:
        raise Failure(
            f"{entrance.service.key} is chrooted and cannot reach {address}; use a port, "
            f"or a socket in a folder under {entrance.queue_directory}"
        )
    return str(address)


def _destination(address: Address, entrance: Smtpd) -> str:
    """An address of ours, as it follows a transport's name."""
    endpoint = _endpoint(address, entrance, chrooted=False)
    return endpoint if address.path else f"[{address.host}]:{address.port}"


def _transport(service: str, client: str) -> Service:
    # These are meant for other people's servers. A fallback relay would get unfiltered mail.
    cleared = "generic_maps header_checks mime_header_checks nested_header_checks body_checks"
    cleared += " fallback_relay bind_address bind_address6 tls_policy_maps discard_ehlo_keywords"
    options = {
        "syslog_name": f"postfix/{service}",
        "soft_bounce": "yes",  # a refusal here would bounce to a sender who may be forged
        "disable_mime_output_conversion": "yes",
        f"{client}_send_xforward_command": "yes",
        f"{client}_line_length_limit": "0",
        f"{client}_tls_security_level": "none",
        f"{client}_tls_wrappermode": "no",
        f"{client}_sasl_auth_enable": "no",
        **{f"{client}_{name}": "" for name in cleared.split()},
    }
    return Service(service, "unix", "- - n - -", client, options)


def _return_service(next_hop: Address, entrance: Smtpd) -> tuple[str, str]:
    """The name and type in master.cf of the service that listens at the next hop."""
    if next_hop.path is None:
        return _endpoint(next_hop, entrance, chrooted=False), "inet"
    public = entrance.queue_directory / "public"
    if next_hop.path.parent != public:
        raise Failure(f"Postfix cannot listen at {next_hop}; use unix:{public}/spamd-filter-return")
    return next_hop.path.name, "unix"


def _reinjection(settings: Settings, mode: Mode, entrance: Smtpd) -> Service:
    if not settings.next_hop.is_local:
        raise Failure(
            f"next_hop is {settings.next_hop}, but the listener that takes mail back checks "
            "nothing, so it must be on loopback, such as 127.0.0.1:10026"
        )
    skipped = items(entrance["receive_override_options"])
    if mode != "before-queue":  # they have run, and would now strip what milters added
        skipped.append("no_header_body_checks")
    skipped += ["no_unknown_recipient_checks", "no_milters"]
    stages = "client", "helo", "sender", "data", "end_of_data"
    options = {
        "syslog_name": f"postfix/{TRANSPORT}-return",
        "content_filter": entrance["content_filter"],
        "receive_override_options": ",".join(dict.fromkeys(skipped)),
        "cleanup_service_name": CLEANUP,
        "message_size_limit": "0",  # the way in enforces it, and headers have been added since
        "mynetworks": "127.0.0.0/8,[::1]/128",
        "smtpd_authorized_xforward_hosts": "$mynetworks",
        "smtpd_relay_restrictions": "permit_mynetworks,reject",
        **{f"smtpd_{stage}_restrictions": "" for stage in stages},
        "smtpd_recipient_restrictions": DISCARD_TESTS,
        "smtpd_reject_unlisted_sender": "no",
        "smtpd_recipient_limit": "1000",
        # Each held message ends in a RSET, and after a hundred Postfix would start to stall.
        "smtpd_junk_command_limit": "1000000000",
        "smtpd_tls_security_level": "none",
        "smtpd_sasl_auth_enable": "no",
        "smtpd_proxy_filter": "",
        "smtpd_upstream_proxy_protocol": "",
        "smtpd_discard_ehlo_keywords": "",
        "local_header_rewrite_clients": "",
    }
    return Service(*_return_service(settings.next_hop, entrance), "n - n - -", "smtpd", options)


def _late_copies(mode: Mode, entrance: Smtpd) -> list[str]:
    """The parameters, such as always_bcc, whose copies are added as mail returns."""
    early = mappings.early_copies(entrance.cleanup) if mode == "after-queue" else ()
    return [name for name in mappings.COPIES if name not in early]


def _arrival(server: Smtpd, late_copies: Sequence[str]) -> Service:
    """The cleanup service for mail on its way to the filter."""
    name = ARRIVAL_PREFIX + (server["cleanup_service_name"] or "cleanup")
    postponed = mappings.postponed(server.cleanup) | dict.fromkeys(late_copies, "")
    return Service(name, "unix", "n - n - 0", "cleanup", {**server.cleanup_options, **postponed})


def _cleanup(mode: Mode, entrance: Smtpd) -> Service:
    """The cleanup service for mail that returns."""
    done = {name: "" for name in mappings.COPIES if name not in _late_copies(mode, entrance)}
    # cleanup enforces the size limit too, and does not see the listener's options.
    options = {**entrance.cleanup_options, **done, "message_size_limit": "0"}
    return Service(CLEANUP, "unix", "n - n - 0", "cleanup", options)
