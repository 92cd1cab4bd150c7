"""A site in a folder of its own: the config file, the command and the daemon, as users run them."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import yaml

from kit.client import Client
from kit.ports import free_port, wait_for
from spamd import config


class Site:
    def __init__(self, folder, next_hop):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.port = free_port()
        self.config_path = folder / "config.yaml"
        self.log_path = folder / "daemon.log"
        self.command = [sys.executable, "-m", "spamd", "--config", str(self.config_path)]
        self.process = None
        self.keys = {}
        self.configure(
            listen=f"127.0.0.1:{self.port}",
            next_hop=next_hop,
            state_dir="state",
            workers=1,
            review={"listen": None},
            digest={"hour": None},
        )

    def configure(self, **keys):
        """Set top-level keys, keeping the others."""
        self.keys.update(keys)
        self.config_path.write_text(yaml.safe_dump(self.keys, allow_unicode=True))
        return self

    @property
    def settings(self):
        return config.load(self.config_path)

    def cli(self, *args, input=None, check=False):
        """Run a command. Output is text; `input` is text or bytes."""
        data = input.encode() if isinstance(input, str) else input or b""
        done = subprocess.run([*self.command, *map(str, args)], input=data, capture_output=True)
        done.stdout = done.stdout.decode("utf-8", "surrogateescape")
        done.stderr = done.stderr.decode()
        assert not check or done.returncode == 0, done.stderr
        return done

    def held(self):
        listed = self.cli("quarantine", "list", "--json", check=True).stdout
        return [json.loads(line) for line in listed.splitlines()]

    def log(self):
        return self.log_path.read_text() if self.log_path.exists() else ""

    def launch(self, prefix=(), env=None):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [*prefix, *self.command, "serve"],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**os.environ, **(env or {})},
                start_new_session=True,
            )

    def start(self, **options):
        before = self.log().count("ready: ")
        self.launch(**options)
        wait_for(lambda: self.log().count("ready: ") > before or self.process.poll() is not None)
        assert self.process.poll() is None, self.log()
        return self

    def reload(self):
        def answers():
            return self.log().count("ready: ") + self.log().count("reload failed")

        before = answers()
        self.process.send_signal(signal.SIGHUP)
        wait_for(lambda: answers() > before)

    def workers(self):
        """The other children lower their priority."""
        parent = psutil.Process(self.process.pid)
        found = []
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                if child.nice() == parent.nice() and child.status() != psutil.STATUS_ZOMBIE:
                    found.append(child)
        return found

    def stop(self):
        """SIGTERM, and the exit status."""
        self.process.terminate()
        return self.process.wait(90)

    def kill(self):
        if self.process is not None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def client(self, **options):
        return Client(self.port, **options)

    def send(self, raw, *envelope, **options):
        """The final reply to one message; the arguments are those of Client.begin."""
        with self.client() as client:
            return client.send(raw, *envelope, **options)
