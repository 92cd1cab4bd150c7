"""Mail named on the command line. Unreadable input is reported at once, and costs exit status 1
when the rest has been done."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Self

import click

from spamd.cli import common
from spamd.errors import Failure

if TYPE_CHECKING:
    from spamd.learning.imap import Credential

PASSWORD_VARIABLE = "SPAMD_FILTER_IMAP_PASSWORD"
TOKEN_VARIABLE = "SPAMD_FILTER_IMAP_TOKEN"
_REFUSALS_SHOWN = 10
_ADVICE = (
    "Unpack an archive, or export the mail as .eml or mbox. A mail server's compressed, encrypted"
    " or dbox store can be read over IMAP, as imaps://USER@HOST/FOLDER."
)


class Reader:
    def __init__(self, *, attached: bool = False, ca_file: Path | None = None) -> None:
        """`attached`: give what each message has forwarded as attachments, in its place."""
        self._attached = attached
        self._ca_file = ca_file
        self._credentials: dict[str, Credential] = {}
        self._refused = 0
        self._failed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        if self._refused and not raised:
            unnamed = self._refused - _REFUSALS_SHOWN
            self._fail(f"{unnamed} more are not messages. {_ADVICE}" if unnamed > 0 else _ADVICE)
        if self._failed and not raised:
            raise SystemExit(1)

    @property
    def has_failed(self) -> bool:
        """Whether any input could not be read. That has been reported."""
        return self._failed

    def _fail(self, error: Exception | str) -> None:
        common.complain(error)
        self._failed = True

    def messages(self, paths: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        """Passwords are asked for now, before a progress bar takes the terminal."""
        sources = list(map(self._source, paths))
        return (found for source in sources for one in source for found in self._unwrapped(*one))

    def entry(self, path: Path) -> list[tuple[str, bytes]]:
        """An index's entry, which is one message whatever lines it has."""
        try:
            return self._unwrapped(str(path), path.read_bytes())
        except OSError as error:
            self._fail(error)
            return []

    def labelled(
        self, messages: Iterable[tuple[str, bytes]], spam: bool
    ) -> Iterator[tuple[bytes, bool]]:
        """The messages that are fit to learn from."""
        from spamd.message import why_not_a_message

        for name, raw in messages:
            if not raw or raw.isspace():  # such as an mbox with nothing in it
                continue
            if cause := why_not_a_message(raw):
                self._refused += 1
                if self._refused <= _REFUSALS_SHOWN:
                    self._fail(f"{name}: not a message: {cause}")
            else:
                yield raw, spam

    def _unwrapped(self, name: str, raw: bytes) -> list[tuple[str, bytes]]:
        if not self._attached:
            return [(name, raw)]
        from spamd.message.canonical import attached_messages

        if not (inner := attached_messages(raw)):
            self._fail(f"{name}: no message is attached to it")
        return [(name, message) for message in inner]

    def _source(self, path: str) -> Iterator[tuple[str, bytes]]:
        if not path.lower().startswith(("imap://", "imaps://")):
            from spamd.learning import sources

            return sources.messages(path, self._fail)
        from spamd.learning.imap import Credential, Folder

        folder = Folder.parse(path)
        if token := os.environ.get(TOKEN_VARIABLE, "").strip():
            self._credentials[folder.account] = Credential(token, is_token=True)
        elif folder.account not in self._credentials:
            password = os.environ.get(PASSWORD_VARIABLE) or click.prompt(
                f"Password of {folder.account}", hide_input=True, err=True
            )
            self._credentials[folder.account] = Credential(password)
        return self._guarded(folder.messages(self._credentials[folder.account], self._ca_file))

    def _guarded(self, source: Iterator[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
        try:
            yield from source
        except Failure as error:
            self._fail(error)
