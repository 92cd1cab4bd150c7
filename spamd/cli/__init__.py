"""The `spamd-filter` command. A command's module is imported only when it is wanted."""

import atexit
import gc
import importlib
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from spamd.errors import Failure

# Command name to "module:function" in this package.
COMMANDS = {
    "backup": "data:backup",
    "check": "check:check",
    "config": "config:config",
    "correspondents": "correspondents:correspondents",
    "demo": "serve:demo",
    "digest": "digest:digest",
    "doctor": "setup:doctor",
    "erase": "history:erase",
    "eval": "evaluate:evaluate",
    "export": "data:export",
    "forget": "train:forget",
    "history": "history:history",
    "import": "importing:import_",
    "lessons": "lessons:lessons",
    "list": "lists:lists",
    "model": "model:model",
    "move": "data:move",
    "outgoing": "outgoing:outgoing",
    "policy": "lists:policy",
    "quarantine": "quarantine:quarantine",
    "recipe": "recipe:recipe",
    "reload": "serve:reload",
    "report": "report:report",
    "restore": "data:restore",
    "rule": "rules:rule",
    "serve": "serve:serve",
    "setup": "setup:setup",
    "status": "status:status",
    "submit": "submit:submit",
    "token": "users:token",
    "tokens": "check:tokens",
    "train": "train:train",
    "user": "users:user",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, _, name = COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(importlib.import_module(f"spamd.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from spamd.cli.common import complain

        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly, as a reader such as `head` expects
        except (Failure, OSError) as error:
            complain(error)
            ctx.exit(error.exit_code if isinstance(error, Failure) else 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--config",
    "-c",
    type=click.Path(path_type=Path),
    envvar="SPAMD_FILTER_CONFIG",
    metavar="FILE",
    help="The settings. [default: /etc/spamd-filter/config.yaml, if it exists]",
)
@click.version_option(package_name="spamd-filter")
def cli(config: Path | None) -> None:
    """A learning spam filter for mail servers. To see it work, run: spamd-filter demo"""


def main() -> None:
    # Our vectors are short, so BLAS threads would only cost start-up time and hinder forking.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A message makes thousands of short-lived objects and hardly a cycle.
    gc.set_threshold(20_000)
    # Otherwise Python searches every imported module for cycles on its way out.
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    cli(prog_name="spamd-filter")
