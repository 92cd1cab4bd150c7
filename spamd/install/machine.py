"""What `setup` puts on a machine: the user, the config file, the state directory and the units.

Every step can be repeated. The config file and the state are never replaced or removed.
"""

import os
import re
import shlex
import shutil
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from spamd import config, files, programs
from spamd.config import SYSTEM_CONFIG, SYSTEM_STATE, Settings, editing, reference
from spamd.config.settings import default_state_dir
from spamd.errors import Failure
from spamd.install import shipped
from spamd.install.access import ANYONE, Account

NAME = "spamd-filter"  # of the command, the user and the unit
SERVICE = f"{NAME}.service"
LEARNING_SOCKET = f"{NAME}-learn.socket"
UNITS = Path("/usr/local/lib/systemd/system")  # so that /etc/systemd stays the admin's
SHARED = Path("/usr/local/share/spamd-filter")
COMPLETIONS = {
    "bash": Path("/usr/local/share/bash-completion/completions/spamd-filter"),
    "zsh": Path("/usr/local/share/zsh/site-functions/_spamd-filter"),
    "fish": Path("/etc/fish/completions/spamd-filter.fish"),
}
_COMMAND = Path("/usr/local/bin", NAME)  # as the shipped unit has it
_HIDDEN = ("/root", "/home", "/run/user", "/tmp", "/var/tmp")  # by the unit's sandbox
_REINSTALL = (
    "Install it where a service can run it, on the system's Python. In a clone:\n"
    "  sudo PIPX_HOME=/opt/pipx PIPX_BIN_DIR=/usr/local/bin pipx install .\n"
    "or\n"
    "  sudo UV_TOOL_DIR=/opt/uv UV_TOOL_BIN_DIR=/usr/local/bin "
    "uv tool install --compile-bytecode --python /usr/bin/python3 ."
)


class Machine:
    """This machine, or a tree of files under `root` on which nothing is started."""

    def __init__(self, root: Path, given_config: Path | None) -> None:
        self.root = root.resolve()
        self.is_host = self.root == Path("/")
        self._given = given_config and given_config.absolute()
        self.config_path = self._given or self.at(SYSTEM_CONFIG)
        self._changed_sockets: list[str] = []
        self.unit_path = self.at(UNITS / SERVICE)

    def at(self, path: Path) -> Path:
        return self.root / path.relative_to("/")

    def settings(self) -> Settings:
        if self._given or self.is_host:
            return config.load(config.find(self._given))
        settings = config.load(self.config_path if self.config_path.exists() else None)
        return structs.replace(settings, state_dir=self.at(self._seen(settings.state_dir)))

    def service_settings(self) -> Settings:
        """As the unit will see them. Until its state directory exists, root's default differs."""
        settings = self.settings()
        if self._seen(settings.state_dir) == default_state_dir():
            return structs.replace(settings, state_dir=self.at(SYSTEM_STATE))
        return settings

    def _seen(self, path: Path) -> Path:
        """A path as the machine itself would see it."""
        return Path("/", path.relative_to(self.root)) if path.is_relative_to(self.root) else path

    def account(self) -> Account | None:
        if self.is_host:
            return Account.named(NAME)
        users = self.at(Path("/etc/passwd"))
        for line in users.read_text().splitlines() if users.exists() else ():
            if line.startswith(f"{NAME}:"):
                uid, gid = line.split(":")[2:4]
                return Account(int(uid), int(gid))
        return None

    def add_account(self) -> Account:
        if self.account() is None:
            options = ["--system", "--user-group", "--no-create-home", "--no-log-init"]
            options += ["--home-dir", str(SYSTEM_STATE), "--shell", "/usr/sbin/nologin"]
            self._change_accounts("useradd", *options, NAME)
        account = self.account()
        assert account is not None
        return account

    def add_group(self, name: str) -> None:
        self._change_accounts("groupadd", "--system", "--force", name)

    def _change_accounts(self, program: str, *arguments: str) -> None:
        programs.run(program, *([] if self.is_host else ["--prefix", str(self.root)]), *arguments)

    def usual_command(self) -> Path:
        """For the unit to run: the one in a tree of files if it has one, and else this one."""
        return _COMMAND if not self.is_host and self.at(_COMMAND).is_file() else own_command()

    def check_command(self, command: Path) -> None:
        """Fail unless the service could run this script, and the Python behind it."""
        if command == own_command() and not self.is_host:
            return  # it is outside the tree, where nothing is started
        if not self.at(command).is_file():
            raise Failure(f"there is no command {command}. {_REINSTALL}")
        with self.at(command).open("rb") as script:
            first = script.readline(4096).decode(errors="replace")
        parts = [command, *map(Path, first[2:].split()[:1] if first.startswith("#!") else ())]
        if command == own_command():
            parts += [Path(sys.executable), Path(__file__)]  # the latter, if it is editable
        for part in parts:
            real = self._seen(self.at(part).resolve())
            hidden = self._hidden_by(part)
            if hidden or not self.at(real).exists() or ANYONE.obstacle(self.at(real), os.R_OK):
                raise Failure(f"the service could not reach {real}. {_REINSTALL}")

    def check_paths(self, settings: Settings) -> None:
        """Fail if the unit's sandbox hides something that the daemon needs."""
        paths = {"the config file": self.config_path, "state_dir": settings.state_dir}
        paths |= {key: each.path for key, each in settings.listeners().items() if each.path}
        if settings.clamav.socket and settings.clamav.socket.path:
            paths["clamav.socket"] = settings.clamav.socket.path
        for name, path in paths.items():
            if top := self._hidden_by(self._seen(path)):
                raise Failure(
                    f"{name} is {path}, but the service cannot see {top}. "
                    "Choose a place outside it, and run this again"
                )

    def _hidden_by(self, path: Path) -> str | None:
        ways = path, self._seen(self.at(path).resolve())
        return next((top for top in _HIDDEN for way in ways if way.is_relative_to(top)), None)

    def write_config(self, values: Mapping[str, Any], account: Account) -> None:
        text = reference.sample(values)
        config.parse(text, self.config_path)
        _make_folder(self.config_path.parent)
        files.write_atomically(self.config_path, [text.encode()])
        os.chown(self.config_path, 0, account.gid)
        self.config_path.chmod(0o640)  # it may come to hold a database password

    def change_setting(self, key: str, value: str | list[str]) -> None:
        """In place, so that the file keeps its owner and mode."""
        text = editing.with_setting(self.config_path, key, value)
        self.config_path.write_text(text, encoding="utf-8")

    def make_state_dir(self, settings: Settings, account: Account) -> None:
        if not settings.state_dir.exists():
            _make_folder(settings.state_dir.parent)
            settings.state_dir.mkdir(0o700)
            os.chown(settings.state_dir, account.uid, account.gid)

    def install_files(
        self,
        settings: Settings,
        command: Path,
        scripts: Mapping[str, str],
        groups: Sequence[int] = (),
    ) -> None:
        """The units, the sample files, and the completion script for each shell.

        The service gets `groups` beside its own.
        """
        for name, content in shipped.files("systemd").items():
            path, unit = self.at(UNITS / name), self._unit(content.decode(), settings, command)
            joined = "".join(f"SupplementaryGroups={group}\n" for group in groups)
            unit = unit.replace("UMask=", f"{joined}UMask=")
            if name.suffix == ".socket" and path.exists() and path.read_text() != unit:
                self._changed_sockets.append(path.name)
            self.put(UNITS / name, unit.encode())
        for name, content in shipped.files("config").items():
            self.put(SHARED / "config" / name, content)
        for shell, script in scripts.items():
            self.put(COMPLETIONS[shell], script.encode())

    def unit_groups(self) -> list[int]:
        unit = self.unit_path.read_text() if self.unit_path.exists() else ""
        return [int(each) for each in re.findall(r"(?m)^SupplementaryGroups=(\d+)$", unit)]

    def remove_files(self) -> None:
        units = [UNITS / name for name in shipped.files("systemd")]
        installed = [unit.name for unit in units if self.at(unit).exists()]
        if installed and self.has_systemd():
            # The admin's own socket units too, which would hold a port that nothing serves.
            sockets = programs.run("systemctl", "show", "--value", "-p", "TriggeredBy", SERVICE)
            programs.run("systemctl", "disable", "--now", *sorted({*installed, *sockets.split()}))
        for path in (*units, *COMPLETIONS.values()):
            self.at(path).unlink(missing_ok=True)
        if self.at(SHARED).exists():
            shutil.rmtree(self.at(SHARED))
        if self.has_systemd():
            programs.run("systemctl", "daemon-reload")

    def has_systemd(self) -> bool:
        return self.is_host and Path("/run/systemd/system").is_dir()

    def start(self) -> None:
        """Returns once the daemon says that it is ready."""
        programs.run("systemctl", "daemon-reload")
        programs.run("systemctl", "enable", SERVICE)
        if self._changed_sockets:
            # systemd leaves one whose address has changed "active", but without a socket.
            # Those that are enabled start again with the service.
            programs.run("systemctl", "stop", *self._changed_sockets)
        since = time.time()
        try:
            programs.run("systemctl", "restart", SERVICE)
        except Failure as error:
            programs.attempt("journalctl", "--sync")
            options = [f"--identifier={NAME}", f"--since=@{since:.6f}", "--lines=5", "--output=cat"]
            if said := programs.attempt("journalctl", "--quiet", *options).stdout.strip():
                raise Failure(f"the service did not start. Its log says:\n{said}") from error
            raise

    def command_line(self, command: Path) -> str:
        return shlex.join([str(command), *(["--config", str(self._given)] if self._given else ())])

    def _unit(self, text: str, settings: Settings, command: Path) -> str:
        text = text.replace(str(_COMMAND), self.command_line(command))
        named = re.search(r"(?m)^FileDescriptorName=(listen|outgoing\.listen)$", text)
        if named and (address := settings.addresses()[named[1]]):
            listen = str(address).removeprefix("unix:").replace("localhost", "127.0.0.1")
            text = re.sub(r"(?m)^ListenStream=.*", lambda _: f"ListenStream={listen}", text)
        sockets = [address.path for address in settings.listeners().values() if address.path]
        written = {self._seen(path) for path in (settings.state_dir, *(s.parent for s in sockets))}
        written -= {SYSTEM_STATE, Path("/run", NAME)}
        # With "-", a folder that is missing is left for the daemon to name.
        more = "".join(f"ReadWritePaths={shlex.quote(f'-{path}')}\n" for path in sorted(written))
        return text.replace("ProtectSystem=strict\n", f"ProtectSystem=strict\n{more}")

    def put(self, path: Path, content: bytes) -> None:
        _make_folder(self.at(path).parent)
        files.write_atomically(self.at(path), [content])
        self.at(path).chmod(0o755 if content.startswith(b"#!") else 0o644)


def own_command() -> Path:
    """The script that this installation's Python runs, behind any link to it."""
    return Path(sys.executable).with_name(NAME)


def _make_folder(path: Path) -> None:
    """Open to all whatever the umask, with any parents that are missing."""
    if not path.exists():
        _make_folder(path.parent)
        path.mkdir()
        path.chmod(0o755)
