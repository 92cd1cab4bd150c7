"""The state of an installation, as seen from outside the daemon."""

from msgspec import Struct

from spamd import dns, relay
from spamd.checks.dns_lists import health
from spamd.config import Address, Settings
from spamd.daemon import presence
from spamd.errors import Failure
from spamd.install import probes
from spamd.learning.warnings import about_lessons
from spamd.models.site import SiteModel
from spamd.store import Database, lessons, search
from spamd.store.quarantine import WARNING_SHARE, Quarantine


class Status(Struct):
    """None stands for what could not be found out; `problems` says why."""

    mode: str
    state_dir: str
    database: str
    model: str
    quarantine_capacity: int
    daemon_answers: bool = False
    next_hop_answers: bool = False
    resolver_answers: bool | None = None  # None too if nothing needs DNS
    dns_lists: dict[str, bool] = {}  # whether each passes its test
    model_built: float | None = None
    model_lessons: int | None = None
    ham_lessons: int | None = None
    spam_lessons: int | None = None
    last_lesson: float | None = None
    held: int | None = None
    quarantine_bytes: int | None = None
    problems: list[str] = []
    warnings: list[str] = []  # of what works, but could work better


def gather(settings: Settings, database: Database) -> Status:
    quarantine = Quarantine(database, settings)
    status = Status(
        settings.mode, str(settings.state_dir), database.name, settings.model, quarantine.capacity
    )
    try:
        site = SiteModel.load(settings)
        status.model_built, status.model_lessons = site.published, site.lessons
        if site.kind != settings.model:
            status.problems.append(f"the {site.kind} model is in use until the rebuild is done")
    except Failure as error:
        status.problems.append(str(error))
    try:
        status.ham_lessons, status.spam_lessons, status.last_lesson = lessons.statistics(database)
        status.warnings += about_lessons(database, settings)
        status.held = search.count(database, search.Search())
        status.quarantine_bytes = quarantine.size()
        if (share := status.quarantine_bytes / quarantine.capacity) >= WARNING_SHARE:
            status.problems.append(
                f"the quarantine is {share:.0%} full; when it is full, spam is tagged and "
                "delivered. Review it, or raise quarantine.max_size_mb"
            )
    except Failure as error:
        status.problems.append(str(error))
    if presence.is_running(settings.state_dir):
        status.daemon_answers = any(map(_answers, list(settings.listeners().values())[:1]))
    try:
        relay.probe(settings, 3)
        status.next_hop_answers = True
    except Failure as error:
        status.problems.append(str(error))
    _add_dns(status, settings)
    return status


def _add_dns(status: Status, settings: Settings) -> None:
    if not settings.dns_lists:
        status.warnings.append(
            "no DNS lists are in use, so spam from known sources can pass; see dns_lists, or run: "
            "spamd-filter setup"
        )
    if not (settings.authentication.verify or settings.dns_lists):
        return
    trouble = dns.trouble(settings.dns)
    status.resolver_answers = not trouble
    if trouble:
        status.problems.append(trouble)
        status.dns_lists = {each.zone: False for each in settings.dns_lists}
        return
    troubles = health.troubles(settings.dns, settings.dns_lists)
    status.dns_lists = {zone: not trouble for zone, trouble in troubles.items()}
    status.problems += filter(None, troubles.values())


def _answers(address: Address) -> bool:
    try:
        probes.connect(address, 3).close()
    except OSError:
        return False
    return True
