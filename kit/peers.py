"""Private instances of Debian's bogofilter and Rspamd, for the benchmarks to drive.

Call `isolate()` first: Rspamd takes its usual ports, and nothing may leave the machine. Each peer
keeps its files in the folder it is given and starts with nothing learned.
"""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from kit.ports import listening

REDIS_PORT, SCAN_PORT, CONTROLLER_PORT = 6379, 11333, 11334
START_SECONDS = 900  # Rspamd compiles its patterns at start, which is slow on a busy machine

NETWORK_MODULES = [
    *("arc", "asn", "dkim", "dkim_signing", "dmarc", "fuzzy_check", "hfilter", "multimap"),
    *("once_received", "rbl", "rspamd_update", "spf"),
]
# With Redis these would start to keep state, which is no part of classifying content.
STATEFUL_MODULES = ["greylist", "history_redis", "neural", "ratelimit", "replies"]
REMOTE_MAP = re.compile(r'^\s*"(glob;)?https://.*\n', re.MULTILINE)
PATTERNS_LOADED = re.compile(rb"\(normal\).* hyperscan database of")
RSPAMD_OVERRIDES = {
    **{f"{module}.conf": "enabled = false;" for module in NETWORK_MODULES + STATEFUL_MODULES},
    "phishing.conf": "openphish_enabled = false; phishtank_enabled = false;",
    "redis.conf": f'servers = "127.0.0.1:{REDIS_PORT}"; timeout = 60s;',
    # The stock condition skips mail that Bayes already gets right; the protocol teaches it all.
    "classifier-bayes.conf": 'learn_condition = "return function() return true end";',
    "options.inc": "disable_monitoring = true; task_timeout = 60s; "
    'dns { nameserver = ["127.0.0.1"]; }',
    "worker-normal.inc": "count = 1; task_timeout = 60s;",
    "worker-proxy.inc": "enabled = false;",
}


def isolate() -> None:
    """Run this program again in a network namespace that has only loopback, unless it is in one."""
    if "BENCHMARK_ISOLATED" not in os.environ:
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        command = ["unshare", "--net", *as_root, sys.executable, *sys.orig_argv[1:]]
        os.execvpe("unshare", command, {**os.environ, "BENCHMARK_ISOLATED": "1"})
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


def rspamd_with_dns(resolver: str) -> dict[str, str]:
    """Overrides that add SPF, DKIM, DMARC and Spamhaus's ZEN and DBL, asked as we ask them."""
    overrides = RSPAMD_OVERRIDES | {
        f"{m}.conf": "enabled = true;" for m in ("spf", "dkim", "dmarc")
    }
    overrides["options.inc"] = overrides["options.inc"].replace("127.0.0.1", resolver)
    overrides["rbl.conf"] = """rbls {
      ZEN { rbl = "zen.spamhaus.org"; checks = ["from"]; }
      DBL { rbl = "dbl.spamhaus.org"; checks = ["dkim", "urls"]; no_ip = true; }
    }"""
    return overrides


@contextmanager
def running(command: list[str], ready: Callable[[], bool]) -> Iterator[int]:
    """Start a server, wait until it is ready, give its process id, and stop it afterwards."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not ready():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command[0]} did not start")
                time.sleep(0.2)
            yield process.pid
        finally:
            process.terminate()


@dataclass(frozen=True)
class Bogofilter:
    folder: Path

    @property
    def command(self) -> list[str]:
        return ["bogofilter", "-C", "-d", str(self.folder)]

    def score(self, raw: bytes) -> float:
        if not (self.folder / "wordlist.db").exists():
            return 0.52  # what it gives to words it has never seen
        # Its exit status is the verdict.
        done = subprocess.run([*self.command, "-TT"], input=raw, stdout=subprocess.PIPE)
        return float(done.stdout)

    def learn(self, raw: bytes, spam: bool) -> None:
        subprocess.run([*self.command, "-s" if spam else "-n"], input=raw, check=True)


@dataclass(frozen=True)
class Rspamd:
    pids: tuple[int, int]  # of Rspamd's main process and of Redis

    def score(self, raw: bytes) -> float:
        """The total score, of its rules and its Bayes together."""
        return float(json.loads(_post(SCAN_PORT, "/checkv2", raw))["score"])

    def symbols(self, raw: bytes, sender: bytes, client: bytes) -> set[str]:
        reply = _post(SCAN_PORT, "/checkv2", raw, From=sender, IP=client)
        return set(json.loads(reply)["symbols"])

    def learn(self, raw: bytes, spam: bool) -> None:
        """Rspamd declines messages that are too short or learned already; that is its result."""
        _post(CONTROLLER_PORT, "/learnspam" if spam else "/learnham", raw)


@contextmanager
def bogofilter(folder: Path) -> Iterator[Bogofilter]:
    yield Bogofilter(folder)


@contextmanager
def rspamd(folder: Path, overrides: dict[str, str] = RSPAMD_OVERRIDES) -> Iterator[Rspamd]:
    """Rspamd with one scan worker and Redis, once it has compiled its patterns."""
    config = _configure_rspamd(folder, overrides)
    places = dict.fromkeys(["DBDIR", "RUNDIR", "LOGDIR"], folder)
    places |= dict.fromkeys(["CONFDIR", "LOCAL_CONFDIR"], config)
    command = ["rspamd", "--no-fork", "--insecure", "--config", str(config / "rspamd.conf")]
    command += [f"--var={name}={place}" for name, place in places.items()]
    redis = ["redis-server", "--bind", "127.0.0.1", "--save", "", "--dir", str(folder)]
    log = folder / "rspamd.log"

    def compiled() -> bool:
        return log.exists() and bool(PATTERNS_LOADED.search(log.read_bytes()))

    with (
        running(redis, lambda: listening(REDIS_PORT)) as redis_pid,
        running(command, compiled) as pid,
    ):
        yield Rspamd((pid, redis_pid))


def _configure_rspamd(folder: Path, overrides: dict[str, str]) -> Path:
    """A copy of Debian's configuration, without the site's changes or anything to download."""
    config = folder / "etc"
    shutil.copytree("/etc/rspamd", config, ignore=shutil.ignore_patterns("local.d", "override.d"))
    for module in config.glob("modules.d/*.conf"):
        module.write_text(REMOTE_MAP.sub("", module.read_text()))
    (config / "override.d").mkdir()
    for name, text in overrides.items():
        (config / "override.d" / name).write_text(text + "\n")
    return config


def _post(port: int, path: str, raw: bytes, **fields: bytes) -> bytes:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("POST", path, raw, fields)
        return connection.getresponse().read()
