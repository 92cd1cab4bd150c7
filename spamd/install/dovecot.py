"""The settings and Sieve scripts for the Dovecot on this machine. Faults are Failures."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from spamd import programs
from spamd.errors import Failure
from spamd.install import shipped
from spamd.install.machine import LEARNING_SOCKET, SERVICE, SHARED, Machine

FOLDER = Path("/etc/dovecot")
GROUP = "spamd-learn"
_SIEVE_SETTING = re.compile(r"(?m)^ *((?:imap)?sieve_\w+) = (.*)$")


def version() -> str | None:
    """Such as "2.4"; None if Dovecot is not installed."""
    if not programs.exists("dovecot"):
        return None
    found = re.match(r"\d+\.\d+", programs.attempt("dovecot", "--version").stdout)
    return found[0] if found else None


def files(for_version: str | None) -> dict[Path, bytes]:
    """By their path within Dovecot's folder. 2.4 renamed the settings, and kept the scripts."""
    is_new = for_version and tuple(map(int, for_version.split("."))) >= (2, 4)
    return shipped.files("config/dovecot") | (shipped.files("config/dovecot-2.4") if is_new else {})


def install(machine: Machine) -> Iterator[str]:
    """Yields what the admin should be told. If Dovecot refuses the files, they are taken back."""
    found, folder = version(), machine.at(FOLDER)
    settings = folder / "dovecot.conf"
    if found is None or not settings.exists():
        raise Failure(f"Dovecot is not set up here: it needs its programs and {settings}")
    if not programs.exists("sievec"):
        raise Failure("Dovecot's Sieve plugin is not installed; run: apt install dovecot-sieve")
    wanted = files(found)
    before = {name: (folder / name).read_bytes() for name in wanted if (folder / name).exists()}
    if clash := _replaced_setting(settings, b"".join(wanted.values()).decode()):
        raise Failure(
            f"Dovecot has {clash}, which the filter's files would replace. Merge the values by "
            f"hand; the files are in {SHARED}/config/dovecot"
        )
    machine.add_group(GROUP)
    try:
        for name, content in wanted.items():
            machine.put(FOLDER / name, content)
        if "learn.sieve" not in programs.run("doveconf", "-n", "-c", str(settings)):
            raise Failure(f"{settings} does not use the new files; add: !include conf.d/*.conf")
        # Without -c it would take the settings of the running Dovecot, which lacks the plugins.
        programs.run("sievec", "-c", str(settings), str(folder / "spamd-filter"))
    except Failure as error:
        for name in wanted:
            (folder / name).unlink(missing_ok=True)
        for name, content in before.items():
            machine.put(FOLDER / name, content)
        raise Failure(f"{error}. Dovecot is as it was") from error
    yield f"Installed the files for Dovecot {found} in {folder}."
    for name, content in before.items():
        if content != wanted[name]:
            kept = FOLDER / name.with_name(f"{name.name}.old")
            machine.put(kept, content)
            yield f"{folder / name} differed. What it held is in {machine.at(kept)}."
    if machine.has_systemd():
        programs.run("systemctl", "enable", LEARNING_SOCKET)
        programs.run("systemctl", "restart", SERVICE)
        programs.run("systemctl", "try-reload-or-restart", "dovecot")
        yield "Tagged mail is filed into Junk, and moving mail teaches the filter."
    else:
        yield "systemd is not running here. Set learning.listen, and reload the filter and Dovecot."


def remove(machine: Machine) -> Iterator[str]:
    """Take out what `install` put in, and yield what the admin should be told.

    An edited file may hold the site's own values, so it is kept under a name that is not read.
    """
    folder = machine.at(FOLDER)
    versions = files("2.3"), files("2.4")
    present = [name for name in versions[0] if (folder / name).exists()]
    for name in present:
        path = folder / name
        # Those in SHARED are of the release that was last set up.
        sample = machine.at(SHARED / "config/dovecot" / name)
        ours = [each[name] for each in versions] + [sample.read_bytes() if sample.exists() else b""]
        if path.read_bytes() in ours:
            path.unlink()
        else:
            kept = path.replace(path.with_name(f"{path.name}.removed"))
            yield f"{path} differed, and is kept as {kept}. Move your own settings out of it."
        if path.suffix == ".sieve":
            path.with_suffix(".svbin").unlink(missing_ok=True)
    if not present:
        return
    with suppress(OSError):  # it stays if it has other files
        (folder / "spamd-filter").rmdir()
    yield f"Removed the filter's files from {folder}."
    reload = "systemctl", "try-reload-or-restart", "dovecot"
    if not machine.has_systemd() or programs.attempt(*reload).returncode:
        yield "Dovecot was not reloaded. If it is running, run: doveadm reload"


def _replaced_setting(settings: Path, ours: str) -> str | None:
    """One of the site's settings that ours would override, since the last one read wins."""
    new = dict(_SIEVE_SETTING.findall(ours))
    # This fails where 2.4 meets the files for 2.3, and those are about to be replaced.
    present = programs.attempt("doveconf", "-n", "-c", str(settings)).stdout
    for name, value in _SIEVE_SETTING.findall(present):
        if name in new and not set(value.split()) <= set(new[name].split()):
            return f"{name} = {value}"
    return None
