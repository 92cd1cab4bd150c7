"""The classifiers, on one scale of points where 5.0 is spam: `svm`, `nb` and `svm-rbf`."""

import msgspec

from spamd.models import rbf, shipped
from spamd.models.file import Arrays, Meta
from spamd.models.model import Model, Progress, Score

__all__ = ["Model", "Score", "empty", "restore", "starter"]


def empty(kind: str) -> Model:
    return _class_of(kind)(kind, None)


def starter(kind: str) -> Model:
    return _class_of(kind)(kind, shipped.load(kind))


def restore(meta: Meta, arrays: Arrays) -> Model:
    """The model that gave this `state`. It reads the arrays in place and never alters them."""
    kind, progress = meta["kind"], msgspec.convert(meta["progress"], Progress)
    start = shipped.load(kind) if meta["starter"] else None
    return _class_of(kind)(kind, start, progress, arrays)


def _class_of(kind: str) -> type[Model]:
    return rbf.KernelModel if kind == rbf.KIND else Model
