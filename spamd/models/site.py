"""The model that a site scores with: the starter, taught the site's lessons in order.

The trainer publishes it as one file, which workers and commands map without asking the database.
"""

import time
from pathlib import Path
from typing import Self

import msgspec
import xxhash
from msgspec import Struct

from spamd import features as extraction
from spamd import files, models
from spamd.config import Settings
from spamd.errors import Failure
from spamd.features import Features
from spamd.message import Message
from spamd.models import file, fingerprint
from spamd.models.corrections import Corrections
from spamd.text.tokeniser import read_stop_words

MODEL_FILE = "site.model"
_OWN = "corrections."  # the prefix of the arrays that are not the classifier's


class Provenance(Struct):
    """What a model was made from."""

    basis: str = ""  # see `basis`; empty while the model only stands in until a replay is done
    terms: tuple[int, tuple[float, float] | None] = (0, None)  # as `store.lessons.Terms`
    sequence: int = 0  # of the last lesson
    checksum: int = 0  # the sum of the lessons' marks
    overruled: dict[int, int] = {}  # people's lessons, each with the admin's that opposes it
    fitted: int = 0  # how many lessons the last batch fit chose from
    published: float | None = None


def basis(settings: Settings) -> str:
    """A digest of all that shapes a model, other than what is in the database."""
    stop_words = settings.text.stop_words
    starters = []
    for path in sorted(Path(__file__).parent.rglob("*.model")):
        with path.open("rb") as starter:
            starter.seek(-8, 2)  # its checksum
            starters.append(starter.read())
    parts = (
        _versions(),
        starters,
        settings.model,
        settings.features,
        settings.text.engine,
        stop_words and sorted(read_stop_words(stop_words)),
        settings.auth_hosts,
        settings.learning.daily_cap,
    )
    return xxhash.xxh3_64_hexdigest(msgspec.json.encode(parts))


def _versions() -> list[int]:
    return [extraction.VERSION, fingerprint.VERSION]


class SiteModel:
    def __init__(self, model: models.Model, taught: Corrections, provenance: Provenance) -> None:
        self.model = model
        self.taught = taught
        self.provenance = provenance

    @classmethod
    def starter(cls, settings: Settings) -> Self:
        return cls(models.starter(settings.model), Corrections(), Provenance())

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """The published model, or the starter if there is none. Raises Failure if it is damaged.

        It is mapped, as `file.read` describes. One that was built for other settings is returned
        too, so that mail is filtered by what was learned while the trainer rebuilds it; its
        `provenance.basis` tells.
        """
        path = settings.state_dir / MODEL_FILE
        return cls.read(path, mapped=True) if files.stamp(path) else cls.starter(settings)

    @classmethod
    def read(cls, path: Path, *, mapped: bool = False) -> Self:
        meta, arrays = file.read(path, mapped=mapped)
        if meta.get("versions") != _versions():
            raise Failure(f"the model {path} was built by a release with other features")
        own = {name.removeprefix(_OWN): arrays.pop(name) for name in list(arrays) if _OWN in name}
        try:
            return cls(
                models.restore(meta["model"], arrays),
                Corrections(meta["people"], own),
                msgspec.convert(meta["provenance"], Provenance, str_keys=True),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise Failure(f"the model {path} is not as this release writes it: {error}") from error

    def publish(self, path: Path) -> None:
        self.provenance.published = time.time()
        described, arrays = self.model.state()
        meta = {
            "versions": _versions(),
            "model": described,
            "people": self.taught.people,
            "provenance": msgspec.to_builtins(self.provenance, str_keys=True),
        }
        own = {_OWN + name: array for name, array in self.taught.arrays().items()}
        file.write(path, meta, arrays | own)

    @property
    def kind(self) -> str:
        return self.model.kind

    @property
    def lessons(self) -> int:
        return len(self.taught)

    @property
    def published(self) -> float | None:
        """When the trainer wrote it; None for the starter as shipped."""
        return self.provenance.published

    def corrections(self, features: Features, message: Message) -> dict[str, bool]:
        """Whether a near copy was called spam: by each mailbox, and under "" for the site."""
        if not self.taught:
            return {}
        return self.taught.labels(fingerprint.Fingerprint(features, message))
