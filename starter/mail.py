"""The starter's mail, each message with its kind, its language and the fold of its source.

Messages of one source share a fold, so a model that leaves a fold out has seen nothing of them.
A source is a mailing list, a publisher or a sender's domain where the corpus keeps those, a topic
for the model-written ham, and otherwise the start of the subject: a thread, a campaign or a
template.
"""

import csv
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import NamedTuple

from spamd import domains
from spamd.arrival import Arrival
from spamd.checks.authentication import results_header
from spamd.features import Extractor, Features
from spamd.learning.sources import read_index
from spamd.message import Message, headers, read
from spamd.text import Tokeniser

SAMPLES = Path(__file__).with_name("samples")
FOLDS = 5
LATEST_SPAM = "list spam of 2024"  # no fold's model sees it, as none can see the spam to come
_AUTH_HOSTS = ["mx.example.com"]  # of `inbox`

_BOUNCE = re.compile(
    "delivery (status notif|notification|fail)|returned mail|failure notice|undeliver(ed|able)"
    "|could not be delivered|mailer - daemon|退信"
)
_NEWSLETTER = re.compile("unsubscribe|opt.out|newsletter", re.I)
_DISCUSSION = re.compile("groups.yahoo|^>", re.M)
_LIST_TAG = re.compile(r"\[(?:[\w.]+-[\w-]+|SPAM)\] *")
_TOKENISER = Tokeniser()


class Found(NamedTuple):
    kind: str
    source: str
    message: Message
    path: Path | None  # None for a model-written sample
    language: str = "en"  # "" where the corpus mixes them


@dataclass(frozen=True, slots=True)
class Mail:
    kind: str
    path: Path | None
    language: str
    fold: int
    features: Features

    @property
    def spam(self) -> bool:
        return "spam" in self.kind


def load(corpora: Path) -> list[Mail]:
    extractor = Extractor(_TOKENISER)
    mail = []
    for reader in _spamassassin, _enron, _modern, _chinese, _bounces, _recent, _inbox, _samples:
        for kind, source, message, path, language in reader(corpora):
            arrival = Arrival(authentication=results_header.results(message.head, _AUTH_HOSTS))
            # Some lists got little but spam, and their tags must not condemn other lists' mail.
            message.subject = _LIST_TAG.sub("", message.subject)
            fold = zlib.crc32(source.encode()) % FOLDS
            mail.append(Mail(kind, path, language, fold, extractor.extract(message, arrival)))
    return mail


def _corpus(folder: Path) -> Iterator[tuple[bool, Message, Path]]:
    return ((spam, read(path.read_bytes()), path) for spam, path in read_index(folder / "index"))


def _described(folder: Path) -> Iterator[tuple[bool, Message, Path, dict[str, str]]]:
    with (folder / "sources.tsv").open(encoding="utf-8") as table:
        rows = {Path(row["file"]).name: row for row in csv.DictReader(table, delimiter="\t")}
    return ((spam, message, path, rows[path.name]) for spam, message, path in _corpus(folder))


def _topic(message: Message) -> str:
    words = _TOKENISER.words(_LIST_TAG.sub("", message.subject) or message.text[:200])
    return " ".join([word for word in words if word not in ("re", "fw", "fwd", "number")][:4])


def _sender(message: Message) -> str:
    return domains.of_address(headers.address(headers.value(message.head, b"From"))[1])


def _is_bounce(message: Message) -> bool:
    """Spam traps collect bounces too. Learning those as spam would tag everyone's own."""
    return bool(_BOUNCE.search(message.subject + message.text[:300]))


def _spamassassin(corpora: Path) -> Iterator[Found]:
    for spam, message, path in _corpus(corpora / "spamassassin"):
        if spam:
            yield Found("old spam", _topic(message), message, path)
        elif name := headers.value(message.head, b"List-Id"):
            yield Found("old ham", headers.decode(name), message, path)
        else:
            bulk = _NEWSLETTER.search(message.text) and not _DISCUSSION.search(message.text)
            kind = "old newsletters" if bulk else "old ham"
            yield Found(kind, domains.registered(_sender(message)), message, path)


def _enron(corpora: Path) -> Iterator[Found]:
    for spam, message, path in _corpus(corpora / "enron"):
        if not (spam and _is_bounce(message)):
            yield Found("Enron spam" if spam else "Enron ham", _topic(message), message, path)


def _modern(corpora: Path) -> Iterator[Found]:
    # Only the untouched copies tell who sent what. The templates have no subject.
    senders = {"": "templates"} | {
        message.subject: _sender(message).partition(".")[0]
        for spam, message, _ in _corpus(corpora / "modern-raw")
        if not spam and b"list" not in headers.value(message.head, b"List-Id")
    }
    for spam, message, path in _corpus(corpora / "modern"):
        if spam:
            yield Found("modern spam", _topic(message), message, path, "")
        elif message.subject in senders:
            yield Found("templates", senders[message.subject], message, path)
        else:
            yield Found("list ham", "technical lists", message, path)


def _chinese(corpora: Path) -> Iterator[Found]:
    for spam, message, path in _corpus(corpora / "chinese"):
        if not (spam and _is_bounce(message)):
            kind = "Chinese spam" if spam else "Chinese ham"
            yield Found(kind, _topic(message), message, path, "zh")


def _bounces(corpora: Path) -> Iterator[Found]:
    for _, message, path in _corpus(corpora / "bounces"):
        yield Found("bounces", _topic(message), message, path)


def _recent(corpora: Path) -> Iterator[Found]:
    for spam, message, path, row in _described(corpora / "recent"):
        source = row["source"]
        if spam and row["year"] == "2024":
            kind, source = LATEST_SPAM, _topic(message)
        elif spam:
            kind = "list spam"
        elif source in ("lists-ham", "r-help-es"):
            kind = "list ham"
        else:
            kind = "templates" if source.startswith("tpl-") else "newsletters"
        yield Found(kind, source, message, path, row["language"])


def _inbox(corpora: Path) -> Iterator[Found]:
    for spam, message, path, row in _described(corpora / "inbox"):
        yield Found("inbox spam" if spam else "inbox ham", row["group"], message, path)


def _samples(_corpora: Path) -> Iterator[Found]:
    for path in sorted(SAMPLES.glob("*/*.txt")):
        folder, label = path.parent.name, path.stem.partition("-")[0]
        for number, text in enumerate(path.read_text(encoding="utf-8").split("\n%%\n")[1:]):
            if folder == "hard":  # whole messages, with their header fields
                message = read(text.encode())
                yield Found("written hard ham", _sender(message), message, None)
                continue
            subject, _, body = text.partition("\n\n")
            # Nearly all of the corpora's modern HTML is spam, which must not become the lesson.
            form, body = ("html", _as_html(body)) if number % 3 else ("plain", body)
            raw = f"{subject}\nContent-Type: text/{form}; charset=utf-8\n\n{body}"
            message = read(raw.encode())
            by_topic = label == "ham" and folder in ("en", "zh")
            source = f"{folder}/{path.stem}" if by_topic else _topic(message)
            yield Found(f"written {label}", source, message, None, folder)


def _as_html(body: str) -> str:
    """As mail services lay it out: a hidden preview, and short lines as buttons."""
    blocks = [
        f'<a href="https://click.example.com/">{escape(line)}</a>'
        if len(line) < 25
        else f"<p>{escape(line)}</p>"
        for line in body.splitlines()
    ]
    preview = f'<div style="display:none">{escape(body[:80])}</div>' if len(body) % 2 else ""
    return f"<html><body>{preview}{' '.join(blocks)}</body></html>"
