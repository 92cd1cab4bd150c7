"""Every setting, with its type, default and help text. Instances are immutable."""

import os
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from spamd.config.address import Address
from spamd.config.aliases import Aliases
from spamd.config.attachments import Attachments, Clamav
from spamd.config.base import Conflict, Count, MailAddress, Network, Positive, Section, doc
from spamd.config.correspondents import Correspondents
from spamd.config.learning import Features, Learning, Text
from spamd.config.policy import (
    ListFile,
    RecipientPolicy,
    RuleSetting,
    Thresholds,
    require_parties,
    require_senders,
)
from spamd.config.review import Digest, Review
from spamd.config.senders import Authentication, Dns, DnsList

SYSTEM_STATE = Path("/var/lib/spamd-filter")


def default_state_dir() -> Path:
    if given := os.environ.get("STATE_DIRECTORY"):
        return Path(given.split(":")[0])
    # Where a service is installed, everyone means its state, whether or not they may read it.
    if SYSTEM_STATE.exists():
        return SYSTEM_STATE
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "spamd-filter"


class Relay(Section, frozen=True):
    protocol: Annotated[Literal["smtp", "lmtp"], doc("What the next hop speaks.")] = "smtp"
    starttls: Annotated[
        Literal["auto", "always", "never"],
        doc("Require TLS with a verified certificate. auto: when the next hop is on another host."),
    ] = "auto"
    ca_file: Annotated[
        Path | None, doc("Certificates to verify the next hop against, in place of the system's.")
    ] = None
    timeout: Annotated[
        Positive, doc("Seconds to wait for the next hop. Postfix waits 100 for a proxy filter.")
    ] = 90.0


class Upstream(Section, frozen=True):
    keep_headers: Annotated[
        bool, doc("Keep incoming X-Spam headers below ours. The filter in front must own them.")
    ] = False
    score_header: Annotated[
        Annotated[str, Meta(pattern=r"^[!-9;-~]+\Z", title="a header's name")] | None,
        doc("Add the score in this header to ours. The filter in front must always replace it."),
    ] = None
    weight: Annotated[float, Meta(ge=0), doc("What that score is multiplied by.")] = 1.0


class Quarantine(Section, frozen=True):
    keep_days: Annotated[
        Positive | None, doc("Delete unreviewed mail after this many days. null keeps it for good.")
    ] = None
    max_size_mb: Annotated[
        Positive, doc("Past this size spam is tagged and delivered. Warnings start at 80%.")
    ] = 10240.0


class History(Section, frozen=True):
    keep_days: Annotated[Positive, doc("Days to remember what happened to each message.")] = 30.0


class Milter(Section, frozen=True):
    listen: Annotated[Address | None, doc("The milter, for Postfix or Sendmail.")] = None


class Spamc(Section, frozen=True):
    listen: Annotated[Address | None, doc("SpamAssassin's protocol, for spamc or Exim.")] = None
    allow_tell: Annotated[bool, doc("Let its clients train with TELL.")] = False


class Lmtp(Section, frozen=True):
    listen: Annotated[Address | None, doc("The proxy over LMTP, one reply per recipient.")] = None


class Outgoing(Section, frozen=True):
    listen: Annotated[Address | None, doc("The proxy for mail that your own users send.")] = None
    hourly_spam: Annotated[
        int, Meta(ge=2), doc("Hold a login's mail once this many in an hour, and half, are spam.")
    ] = 5
    hourly_recipients: Annotated[
        Count, doc("Or once it passes this many in an hour, and three times its busiest hour.")
    ] = 200


class Metrics(Section, frozen=True):
    listen: Annotated[Address | None, doc("Prometheus's /metrics, and /health.")] = None


class Log(Section, frozen=True):
    format: Annotated[Literal["text", "json"], doc("The form of the daemon's log lines.")] = "text"


class Limits(Section, frozen=True):
    message_mb: Annotated[
        Positive, doc("The largest message taken. Keep it above the mail server's own limit.")
    ] = 128.0
    recipients: Annotated[Count, doc("Recipients of one message.")] = 1000
    connections: Annotated[Count, doc("Connections to one worker.")] = 1000
    memory_mb: Annotated[
        Positive, doc("Mail that one worker has in hand. Past it, large messages are deferred.")
    ] = 512.0
    idle_seconds: Annotated[Positive, doc("How long a client may stay silent.")] = 300.0
    check_seconds: Annotated[
        Positive, doc("How long a message waits for DNS, ClamAV and attachments together.")
    ] = 10.0
    hang_seconds: Annotated[Positive, doc("A worker stuck for this long is replaced.")] = 30.0


class Settings(Section, frozen=True):
    listen: Annotated[
        Address | None, doc("The SMTP proxy. Every address is HOST:PORT or unix:PATH.")
    ] = Address("127.0.0.1", 10025)
    next_hop: Annotated[
        Address, doc("Where filtered mail, released mail and digests are sent.")
    ] = Address("127.0.0.1", 10026)
    state_dir: Annotated[
        Path,
        doc(
            "The model and the SQLite database. Paths are relative to this file. "
            "By default the service's state directory if there is one, else the user's."
        ),
    ] = field(default_factory=default_state_dir)
    database: Annotated[
        Annotated[str, Meta(pattern=r"^postgres(ql)?://", title="a postgresql:// URL")] | None,
        doc("A postgresql:// URL, to share everything among hosts. null: SQLite in state_dir."),
    ] = None
    workers: Annotated[
        Literal["auto"] | Annotated[int, Meta(ge=1, le=256)],
        doc("Processes that filter mail. auto: one per core."),
    ] = "auto"
    mode: Annotated[
        Literal["filter", "observe"],
        doc("observe relays everything unchanged but for an X-Spam-Trial header."),
    ] = "filter"
    model: Annotated[
        Literal["svm", "nb", "svm-rbf"], doc("Linear SVM, naive Bayes or Gaussian-kernel SVM.")
    ] = "svm"
    thresholds: Annotated[
        Thresholds, doc("Scores are points, and 5 is spam. null switches an action off.")
    ] = Thresholds()
    unsure_band: Annotated[
        float, Meta(ge=0), doc("Mail within this many points below spam is unsure, and delivered.")
    ] = 2.0
    subject_tag: Annotated[
        Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f]+\Z", title="one line of text")] | None,
        doc("Text put before the subject of tagged mail, such as '[SPAM]'. It breaks DKIM."),
    ] = None
    trusted_networks: Annotated[
        tuple[Network, ...], doc("The mail servers that may connect to the filter.")
    ] = (ip_network("127.0.0.0/8"), ip_network("::1"))
    own_networks: Annotated[
        tuple[Network, ...], doc("Mail first sent from these networks is never held.")
    ] = ()
    local_domains: Annotated[
        tuple[str, ...], doc("Your own domains: guarded against imitation, and sent digests.")
    ] = ()
    postmaster: Annotated[MailAddress, doc("Who gets the admin's daily digest.")] = "postmaster"
    recipient_delimiter: Annotated[
        str, doc("Characters that start an address extension, as in Postfix.")
    ] = "+"
    auth_hosts: Annotated[
        tuple[str, ...],
        doc(
            "The names with which your own servers sign Authentication-Results headers. The "
            "server that takes mail in must remove incoming copies, or senders can forge them."
        ),
    ] = ()
    allow: Annotated[
        tuple[str, ...],
        doc("Addresses, domains or networks to deliver if authenticated, and never to hold."),
    ] = ()
    block: Annotated[
        tuple[str, ...], doc("Addresses, domains or networks whose mail is held.")
    ] = ()
    recipients: Annotated[
        dict[str, RecipientPolicy],
        doc("By domain or address: thresholds, opt_out, allow and block."),
    ] = {}
    list_files: Annotated[
        tuple[ListFile, ...],
        doc("Lists in files, each with a path, a list (allow or block) and perhaps a scope."),
    ] = ()
    rules: Annotated[dict[str, RuleSetting], doc("Your own rules, by name.")] = {}
    points: Annotated[
        dict[str, Annotated[float, Meta(ge=-1000, le=1000)]],
        doc("By a signal's name: other points than it ships with."),
    ] = {}
    dns_lists: Annotated[
        tuple[DnsList, ...],
        doc("Blocklists and allow lists. A well-known one needs only its zone."),
    ] = ()
    dns: Annotated[Dns, doc("How to ask DNS.")] = Dns()
    authentication: Annotated[Authentication, doc("Who sent a message.")] = Authentication()
    attachments: Annotated[Attachments, doc("Attached files.")] = Attachments()
    clamav: Annotated[Clamav, doc("Scanning for viruses.")] = Clamav()
    correspondents: Annotated[
        Correspondents, doc("Your own people, and those whom they write to.")
    ] = Correspondents()
    aliases: Annotated[Aliases, doc("Which mailbox an address leads to.")] = Aliases()
    outgoing: Annotated[Outgoing, doc("Mail that your own users send.")] = Outgoing()
    features: Annotated[Features, doc("What the model looks at.")] = Features()
    text: Annotated[Text, doc("How text becomes words.")] = Text()
    relay: Annotated[Relay, doc("How to reach the next hop.")] = Relay()
    upstream: Annotated[Upstream, doc("A trusted filter in front of this one.")] = Upstream()
    quarantine: Annotated[Quarantine, doc("Held mail.")] = Quarantine()
    history: Annotated[History, doc("The record of each message.")] = History()
    learning: Annotated[Learning, doc("Training.")] = Learning()
    review: Annotated[Review, doc("The web pages. null switches any listener off.")] = Review()
    digest: Annotated[Digest, doc("The daily list of held mail.")] = Digest()
    milter: Annotated[Milter, doc("Filtering without a proxy.")] = Milter()
    spamc: Annotated[Spamc, doc("Standing in for SpamAssassin's spamd.")] = Spamc()
    lmtp: Annotated[Lmtp, doc("Standing in front of a mailbox server.")] = Lmtp()
    metrics: Annotated[Metrics, doc("Monitoring.")] = Metrics()
    log: Annotated[Log, doc("The log, on standard error.")] = Log()
    limits: Annotated[Limits, doc("Bounds on what clients may send.")] = Limits()

    def __post_init__(self) -> None:
        self.thresholds.check_order()
        if self.authentication.name.lower() in (host.lower() for host in self.auth_hosts):
            raise Conflict("authentication.name", "it must differ from the names in auth_hosts")
        for key in ("allow", "block"):
            require_senders(key, getattr(self, key))
        for key in ("local_domains", "recipients"):
            require_parties(key, tuple(getattr(self, key)))
        for scope, policy in self.recipients.items():
            inherited = self.recipients.get(scope.rpartition("@")[2], policy).thresholds
            try:
                self.thresholds.changed(inherited).changed(policy.thresholds).check_order()
            except Conflict as error:
                raise Conflict(f"recipients.{scope}.{error.key}", str(error)) from error
        taken: dict[Address, str] = {}
        for key, address in self.listeners().items():
            if address in taken:
                raise Conflict(key, f"{address} is also {taken[address]}")
            if self.next_hop in (address, address.reachable):
                raise Conflict("next_hop", f"{self.next_hop} is also {key}, so mail would loop")
            taken[address] = key

    def listeners(self) -> dict[str, Address]:
        """The addresses to listen on, by the key that sets each."""
        return {key: address for key, address in self.addresses().items() if address is not None}

    def addresses(self) -> dict[str, Address | None]:
        """Every listener's setting, on or off."""
        return {
            "listen": self.listen,
            "outgoing.listen": self.outgoing.listen,
            "lmtp.listen": self.lmtp.listen,
            "milter.listen": self.milter.listen,
            "spamc.listen": self.spamc.listen,
            "learning.listen": self.learning.listen,
            "review.listen": self.review.listen,
            "metrics.listen": self.metrics.listen,
        }
