"""CSV downloads in which no cell can be taken for a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from starlette.responses import Response, StreamingResponse

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def download(name: str, headings: Sequence[str], rows: Iterator[Sequence[object]]) -> Response:
    first = list(islice(rows, 1))  # a failure now can still be answered with an error page
    disposition = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return StreamingResponse(_chunks(chain([headings], first, rows)), 200, disposition, "text/csv")


def _chunks(rows: Iterator[Sequence[object]]) -> Iterable[str]:
    yield "\ufeff"  # without it Excel does not read UTF-8
    while batch := list(islice(rows, 500)):
        text = io.StringIO()
        # Quoted, since some locales would start a new cell at a semicolon.
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in batch)
        yield text.getvalue()


def _inert(cell: object) -> object:
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
    )
