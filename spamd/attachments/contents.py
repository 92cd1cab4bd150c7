"""What a format's reader fills in. Whatever it has put there is kept, even if it then raises."""

from collections.abc import Callable
from dataclasses import dataclass, field

from spamd.attachments import limits
from spamd.attachments.extracted import What


class Unreadable(Exception):
    """The text says why, in words that complete "The file was not read in full: ..."."""


class OverLimit(Unreadable):
    """A limit on the number or the size of files, which padding can be made to reach."""


@dataclass(slots=True)
class Member:
    """A file inside another."""

    path: str
    load: Callable[[int], bytes] | None = None  # gives at most so many of its first bytes
    listed: bool = True  # False for what a person sees as no file, such as a document's pictures
    content_type: str = ""
    is_empty: bool = False


@dataclass(slots=True)
class Contents:
    kind: str  # the reader may find a more exact one, such as "jar" for "zip"
    search_only: bool = False  # only the files inside are wanted
    text: list[str] = field(default_factory=list)
    is_body: bool = False  # the text is that of a message
    is_cut: bool = False  # some of its text lies past a limit
    urls: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)  # what its QR codes say
    notes: list[What] = field(default_factory=list)
    details: dict[What, str] = field(default_factory=dict)  # of the notes
    members: list[Member] = field(default_factory=list)
    # A slow step, which runs once all the rest has been reported.
    afterwards: "Callable[[Contents], None] | None" = None

    def add_file(self, path: str, data: bytes, listed: bool = True, content_type: str = "") -> None:
        self.members.append(Member(path, lambda size: data[:size], listed, content_type, not data))

    def within_limit(self, markup: bytes) -> bytes:
        """Long markup loses its middle, as padding comes before or after what matters."""
        if len(markup) <= limits.MAX_MARKUP:
            return markup
        self.is_cut = True
        half = limits.MAX_MARKUP // 2
        return markup[:half] + markup[-half:]
