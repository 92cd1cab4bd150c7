"""Wiring a Postfix to the filter, and taking that back.

Every step can be repeated, and leaves mail flowing if it is cut short. What was changed is
recorded beside master.cf, so that taking it back needs neither the filter nor its settings.
"""

import time
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from spamd import files
from spamd.aliases import book
from spamd.config import Settings
from spamd.errors import Failure
from spamd.install import hooks, probes
from spamd.install.installed import Choice, Installed, Option, is_our_service
from spamd.install.postfix import Postfix
from spamd.install.services import Service, Smtpd
from spamd.install.wiring import ARRIVAL_PREFIX, TRANSPORTS, Wiring, plan

_NO_MAPPINGS = "no_address_mappings"
_PATIENCE_SECONDS = 60.0


class Changes(Installed):
    """Each action yields what the admin should be told, and does its work as that is read."""

    def apply(self, settings: Settings, choice: Choice, held: Iterable[str]) -> Iterator[str]:
        """`held` gives the addresses for which mail is held, and is read only if they matter."""
        mode = self.mode_for(choice)
        entrances, submissions = self.services(settings, choice)
        wiring = plan(settings, mode, entrances, submissions)
        services = self._postfix.services()
        for service in wiring.services:
            if service.key in services and not is_our_service(services[service.key]):
                raise Failure(f"Postfix already has a service {service.key}; change next_hop")
        for server in [*entrances, *submissions] if mode == "after-queue" else submissions:
            if problem := diversion(self._postfix, server):
                raise Failure(problem)
        if entrances[0].envelope_maps:
            self._refuse_second_expansion(settings, held)
        probes.require_filter(settings, mode, self._postfix.value("mail_owner"))
        if submissions:
            probes.require_outgoing(settings)
        book.link(settings, self._postfix.folder)
        reversals = self._reversals()
        if not (reversals or self._path.exists() or any(map(is_our_service, services.values()))):
            self._record.original = self._postfix.master.read_text(encoding="latin-1")
        self._add_services(settings, wiring, services)
        # Written first, so that whatever happens next can be taken back.
        self._record.mode = mode
        self._record.addresses = [str(address) for address in settings.listeners().values()]
        self._record.options = {
            new.key: {
                option: Option(old.service.options.get(option), value)
                for option, value in new.options.items()
            }
            for old, new in zip([*entrances, *submissions], wiring.entrances, strict=True)
        }
        self._record.outgoing = [each.service.key for each in submissions]
        self._save()
        old = {services[key].options.get("content_filter") for key in reversals}
        for entrance in wiring.entrances:
            reversals[entrance.key] = {**reversals.get(entrance.key, {}), **entrance.options}
        self._set_options(reversals)
        self._save()
        self._postfix.reload()
        keys = ", ".join(each.service.key for each in entrances)
        yield f"Mail to {keys} now passes the filter ({mode}). The record is {self._path}."
        if submissions:
            yield f"Mail to {', '.join(self._record.outgoing)} passes it as outgoing mail."
        if unwired := reversals.keys() - self._record.options.keys():
            yield f"Mail to {', '.join(sorted(unwired))} no longer passes it."
        old -= {entrance.options.get("content_filter") for entrance in wiring.entrances}
        # Queued mail keeps the address at which the filter was.
        if gone := [each for each in old if each and each.startswith(TRANSPORTS)]:
            yield from self._requeue(gone)
        if not self._postfix.is_running():
            yield "Postfix is not running. Once it is, run: spamd-filter doctor"

    def _refuse_second_expansion(self, settings: Settings, held: Iterable[str]) -> None:
        """A return listener that expands no aliases has been given mail that was expanded."""
        if any(is_our_service(s) and _skips_mappings(s) for s in self._postfix.services().values()):
            aliases = book.AliasBook(self._postfix.folder, settings)
            if twice := sorted(filter(aliases.adds_recipients, set(held))):
                raise Failure(
                    f"mail is held for {', '.join(twice[:10])}, and its aliases are expanded "
                    "already. With the new lines a release would expand them again, and some "
                    "people would get it twice. Release or delete that mail first"
                )

    def _add_services(self, settings: Settings, wiring: Wiring, old: dict[str, Service]) -> None:
        """No mail goes to them yet, so they can be tried, and taken back if they fail."""
        before = self._postfix.master.read_bytes()
        try:
            for service in wiring.services:
                if old.get(service.key) != service:
                    self._postfix.set_service(service)
            if self._postfix.is_running():
                self._postfix.reload()
                probes.await_next_hop(settings)
                probes.send_test_message(settings, wiring.mode)
                self._outwait_old_listener(wiring)
        except Failure as error:
            self._postfix.master.write_bytes(before)
            self._postfix.reload()
            raise Failure(f"{error}. Postfix is as it was") from error

    def _outwait_old_listener(self, wiring: Wiring) -> None:
        """A process that expands no aliases would bounce mail whose aliases are left to it."""
        listeners = [s for s in wiring.services if s.command == "smtpd" and not _skips_mappings(s)]
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while any(self._postfix.runs_with(each, _NO_MAPPINGS) for each in listeners):
            if time.monotonic() > deadline:
                raise Failure("the filter stays connected to the old listener; restart the filter")
            time.sleep(0.2)

    def bypass(self) -> Iterator[str]:
        """Send new and queued mail past the filter. Held mail can still be released."""
        reversals = self._reversals()
        if reversals:
            self._record.mode = self.mode
            self._set_options(reversals)
            self._record.options = {key: {} for key in reversals}
            self._save()
        self._postfix.reload()
        if any(hooks.found_in(each, self._addresses) for each in self._postfix.smtp_servers()):
            raise Failure(self._main_cf_problem())
        if reversals:
            yield f"Mail to {', '.join(reversals)} no longer passes the filter."
        else:
            yield f"No service in {self._postfix.master} is known to send mail to the filter."
        yield from self._requeue()
        for key, reversal in reversals.items():
            onward = reversal.get("content_filter")
            if onward and onward != self._postfix.value("content_filter"):
                yield f"Requeued mail does not pass {onward}, which only {key} uses."

    def remove_services(self) -> Iterator[str]:
        """The last step, after `bypass`."""
        if self._postfix.waiting_for_filter():
            raise Failure("Postfix still has mail for the filter, so the filter stays for now")
        for key, service in self._postfix.services().items():
            if is_our_service(service):
                self._postfix.remove_service(key)
        if self._record.original is not None:  # postconf has changed the layout
            self._postfix.master.write_text(self._record.original, encoding="latin-1")
        self._path.unlink(missing_ok=True)
        self._postfix.reload()
        yield f"Nothing of the filter is left in {self._postfix.master}."

    def _requeue(self, filters: Sequence[str] = TRANSPORTS) -> Iterator[str]:
        moved: set[str] = set()
        # A listing can miss a message as it moves between queues, so look until none turns up.
        for attempt in range(10):
            waiting = self._postfix.waiting_for_filter(filters)
            ids = [queue_id for queue_id, queue in waiting.items() if queue != "hold"]
            if ids:
                self._postfix.requeue(ids)
                moved.update(ids)
            elif attempt:
                break
        if moved:
            yield f"Messages that were waiting for it, and go on unfiltered: {len(moved)}."
        if on_hold := [queue_id for queue_id in waiting if queue_id not in ids]:
            yield (
                f"Postfix keeps {' '.join(on_hold)} on hold, still addressed to the filter. "
                "Let each go with `postsuper -r ID`, not with -H."
            )

    def _set_options(self, changes: dict[str, dict[str, str | None]]) -> None:
        services = self._postfix.services()
        for key, options in changes.items():
            for name, value in sorted(options.items(), key=_turn):
                if services[key].options.get(name) != value:
                    self._postfix.set_option(key, name, value)

    def _save(self) -> None:
        self._record.digest = self._digest()
        files.write_atomically(self._path, [msgspec.json.format(msgspec.json.encode(self._record))])
        self._path.chmod(0o644)  # like master.cf, so that anyone can print the lines


def diversion(postfix: Postfix, server: Smtpd) -> str | None:
    """Why it would harm mail to leave this service's address mappings to the return listener.

    The service must be given as it is without the filter.
    """
    if server.envelope_maps and (table := postfix.diverting_table(server)):
        return (
            f"{table} has a FILTER action. After the queue, such mail from {server.service.key} "
            f"would go past this filter, and past {server.envelope_maps[0]} too. Take the action "
            "out, or use --mode milter and leave outgoing mail unfiltered"
        )
    return None


def _skips_mappings(service: Service) -> bool:
    return _NO_MAPPINGS in service.options.get("receive_override_options", "")


def _turn(option: tuple[str, str | None]) -> int:
    """No service may be left with our cleanup service but no filter, which would skip aliases."""
    name, value = option
    if name != "cleanup_service_name":
        return 0
    return 1 if value and value.startswith(ARRIVAL_PREFIX) else -1
