"""A private PostgreSQL on loopback, run as Debian's `postgres` user. Needs root."""

import itertools
import shutil
import signal
import subprocess
from pathlib import Path

import psycopg

from kit.ports import free_port, wait_for


class Postgres:
    def __init__(self, folder):
        self.programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        self.data = folder / "data"
        self.port = free_port()
        self.process = None
        self._numbers = itertools.count(1)
        self.data.mkdir(parents=True)
        shutil.chown(self.data, "postgres")
        options = ["--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        assert self._run("initdb", *options).wait() == 0

    def _run(self, program, *args):
        return subprocess.Popen(
            [self.programs / program, "-D", self.data, *args],
            user="postgres",
            cwd="/",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def url(self, name="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def _answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def start(self):
        if self.process is None:
            self.process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
            wait_for(self._answers)
        return self

    def stop(self):
        if self.process is not None:
            self.process.send_signal(signal.SIGINT)  # without waiting for clients to leave
            self.process.wait()
            self.process = None

    def new_database(self):
        """The URL of an empty database."""
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.start().url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
