"""/metrics for Prometheus, and /health, which is 200 only while mail can flow."""

import json
import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler

from msgspec import structs
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from spamd import dns, relay
from spamd.checks.dns_lists import health as list_health
from spamd.config import Settings
from spamd.errors import Failure
from spamd.intake.scoreboard import Counter, Scoreboard
from spamd.store import Database
from spamd.store.quarantine import Quarantine

_PREFIX = "spamd_filter_"
_LIST_PROBE_SECONDS = 60  # lists count queries against a quota
_OUTCOMES = (Counter.DELIVER, Counter.TAG, Counter.QUARANTINE, Counter.REJECT, Counter.DEFERRED)
_COUNTERS = {
    "scored": (Counter.SCORED, "Messages scored."),
    "unscored": (Counter.UNSCORED, "Messages passed with X-Spam-Error."),
    "unreadable": (Counter.UNREADABLE, "Messages on which the reader failed."),
    "check_failures": (Counter.CHECK_FAILURES, "Checks that failed or were late."),
    "history_dropped": (Counter.HISTORY_DROPPED, "Messages left out of the history."),
    "worker_deaths": (Counter.DEATHS, "Workers that crashed or hung."),
}


class _Monitor(Collector):
    def __init__(self, settings: Settings, database: Database, board: Scoreboard) -> None:
        self._settings = settings
        self._quarantine = Quarantine(database, settings)
        self._board = board
        self._list_troubles: dict[str, str] = {}
        self._next_list_probe = 0.0

    def _dns(self) -> Iterator[Metric]:
        settings = self._settings
        if not (settings.authentication.verify or settings.dns_lists):
            return
        # Prometheus gives a scrape ten seconds, and the next hop may have used three.
        brief = structs.replace(settings.dns, timeout=min(settings.dns.timeout, 3))
        answers = not dns.trouble(brief)
        yield GaugeMetricFamily(_PREFIX + "dns_up", "Whether the resolver answers.", answers)
        if not answers:
            return
        if time.monotonic() >= self._next_list_probe:
            self._next_list_probe = time.monotonic() + _LIST_PROBE_SECONDS
            self._list_troubles = list_health.troubles(brief, settings.dns_lists)
        text = "Whether a DNS list passes its test."
        lists = GaugeMetricFamily(_PREFIX + "dns_list_up", text, labels=["zone"])
        for zone, trouble in self._list_troubles.items():
            lists.add_metric([zone], not trouble)
        yield lists

    def _next_hop_answers(self) -> bool:
        try:
            relay.probe(self._settings, 3)
        except Failure:
            return False
        return True

    def _held_bytes(self) -> int | None:
        try:
            return self._quarantine.size()
        except Failure:
            return None

    def health(self) -> tuple[int, bytes]:
        workers, next_hop = self._board.total(Counter.ACCEPTING), self._next_hop_answers()
        state = {
            "workers": workers,
            "next_hop": next_hop,
            "database": self._held_bytes() is not None,
        }
        # Ham flows without the database, so a balancer should keep sending.
        return 200 if workers and next_hop else 503, json.dumps(state).encode() + b"\n"

    def collect(self) -> Iterator[Metric]:
        total = self._board.total
        copies = CounterMetricFamily(_PREFIX + "copies", "Mail by recipient.", labels=["outcome"])
        for cell in _OUTCOMES:
            copies.add_metric([cell.name.lower()], total(cell))
        yield copies
        for name, (cell, text) in _COUNTERS.items():
            yield CounterMetricFamily(_PREFIX + name, text, total(cell))
        seconds = total(Counter.SCORING_NANOSECONDS) / 1e9
        yield CounterMetricFamily(_PREFIX + "scoring_seconds", "Time spent scoring.", seconds)
        held = self._held_bytes()
        for name, text, value in (
            ("workers", "Workers taking connections.", total(Counter.ACCEPTING)),
            ("connections", "Open client connections.", total(Counter.CONNECTIONS)),
            ("next_hop_up", "Whether the next hop greets us.", self._next_hop_answers()),
            ("database_up", "Whether the database answers.", held is not None),
            ("quarantine_bytes", "The size of held mail.", held),
            ("quarantine_capacity_bytes", "Its cap.", self._quarantine.capacity),
        ):
            if value is not None:
                yield GaugeMetricFamily(_PREFIX + name, text, value)
        yield from self._dns()


def start(
    listener: socket.socket, settings: Settings, database: Database, board: Scoreboard
) -> None:
    """Serve in threads that end with the process."""
    monitor = _Monitor(settings, database, board)
    registry = CollectorRegistry()
    registry.register(monitor)

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            status, kind, body = 404, "text/plain", b"Try /metrics or /health.\n"
            path = self.path.partition("?")[0]
            if path == "/metrics":
                status, kind, body = 200, CONTENT_TYPE_LATEST, generate_latest(registry)
            elif path == "/health":
                kind, (status, body) = "application/json", monitor.health()
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """A scrape every few seconds is not worth a line."""

    server = socketserver.ThreadingTCPServer(("", 0), Handler, bind_and_activate=False)
    server.socket.close()
    server.socket, server.daemon_threads = listener, True
    threading.Thread(target=server.serve_forever, daemon=True).start()
