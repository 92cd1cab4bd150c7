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
from spamd.models import file, fingerprint
from spamd.models.corrections import Corrections
from spamd.models.file import Arrays
from spamd.models.personal import PersonalModels
from spamd.text.tokeniser import read_stop_words

MODEL_FILE = "site.model"


class Provenance(Struct):
    """What a model was made from."""

    config_digest: str = ""  # empty while the model only stands in until a replay is done
    training_parameters: tuple[int, tuple[float, float] | None] = (0, None)  # as in the store
    sequence: int = 0  # of the last lesson
    checksum: int = 0  # the sum of the lessons' marks
    fitted: int = 0  # how many lessons the last batch fit chose from
    published: float | None = None


def config_digest(settings: Settings) -> str:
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


def _part(arrays: Arrays, part: str) -> Arrays:
    return {name.partition(".")[2]: each for name, each in arrays.items() if name.startswith(part)}


class SiteModel:
    def __init__(
        self,
        model: models.Model,
        personal: PersonalModels,
        taught: Corrections,
        provenance: Provenance,
    ) -> None:
        self.model = model
        self.personal = personal
        self.taught = taught
        self.provenance = provenance

    @classmethod
    def starter(cls, settings: Settings) -> Self:
        return cls(
            models.starter(settings.model),
            PersonalModels(),
            Corrections(),
            Provenance(),
        )

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """The published model, or the starter if there is none. Raises Failure if it is damaged.

        It is mapped, as `file.read` describes. One that was built for other settings is returned
        too, so that mail is filtered by what was learned while the trainer rebuilds it; its
        `provenance.config_digest` tells.
        """
        path = settings.state_dir / MODEL_FILE
        return cls.read(path, mapped=True) if files.stamp(path) else cls.starter(settings)

    @classmethod
    def read(cls, path: Path, *, mapped: bool = False) -> Self:
        meta, arrays = file.read(path, mapped=mapped)
        if meta.get("versions") != _versions():
            raise Failure(f"the model {path} was built by a release with other features")
        try:
            return cls(
                models.restore(meta["model"], _part(arrays, "model")),
                PersonalModels(_part(arrays, "personal")),
                Corrections(meta["names"], _part(arrays, "taught")),
                msgspec.convert(meta["provenance"], Provenance),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise Failure(f"the model {path} is not as this release writes it: {error}") from error

    def publish(self, path: Path) -> None:
        self.provenance.published = time.time()
        described, arrays = self.model.state()
        meta = {
            "versions": _versions(),
            "model": described,
            "names": self.taught.names,
            "provenance": msgspec.to_builtins(self.provenance),
        }
        parts = {
            "model": arrays,
            "personal": self.personal.arrays(),
            "taught": self.taught.arrays(),
        }
        named = {f"{part}.{name}": each for part in parts for name, each in parts[part].items()}
        file.write(path, meta, named)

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
