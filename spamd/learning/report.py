"""The page that `eval --report` writes: one HTML file, with no script and nothing to fetch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2
import numpy as np

from spamd.config import Thresholds
from spamd.envelope import printable
from spamd.learning.evaluation import ACTIONS, Scored, figures, roc_of, summarise
from spamd.learning.metrics import Roc

WIDTH, HEIGHT = 440, 240  # of a chart's plotting area
MISTAKES = 20
_BINS = 50
_LEARNING_STEPS = 10
_LEAST_PERCENT = 0.01  # where a logarithmic axis of rates starts


@dataclass(frozen=True, slots=True)
class Axis:
    title: str
    ticks: Sequence[float]  # the first and the last are its ends
    scale: Callable[[float], float] = float

    def fraction(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        position = self.scale(min(max(value, low), high))
        return (position - self.scale(low)) / (self.scale(high) - self.scale(low))


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    x: Axis
    y: Axis
    lines: dict[str, Iterable[tuple[float, float]]]  # by style: "ham", "spam" or "all"

    def polyline(self, style: str) -> str:
        places = (
            f"{WIDTH * self.x.fraction(x):.0f},{HEIGHT * (1 - self.y.fraction(y)):.0f}"
            for x, y in self.lines[style]
        )
        return " ".join(dict.fromkeys(places))


def write(
    folder: Path,
    title: str,
    outcomes: Sequence[Scored],
    thresholds: Thresholds,
    learning_curve: Sequence[tuple[int, float]],
) -> Path:
    """Write `index.html`. The learning curve pairs messages learned with (1-ROCA)%."""
    charts = [_histogram(outcomes)]
    if curve := roc_of(outcomes):
        charts.insert(0, _roc_chart(curve))
    if learning_curve:
        charts.append(_learning_chart(learning_curve))
    ranked = sorted(outcomes, key=lambda outcome: outcome.score.points)
    line = thresholds.required
    summary = summarise(outcomes, thresholds)
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["printable"] = printable
    page = environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8")).render(
        title=title,
        figures=figures(summary),
        confusion=summary["confusion"],
        actions=ACTIONS,
        charts=charts,
        width=WIDTH,
        height=HEIGHT,
        mistakes={
            "ham": [o for o in reversed(ranked) if not o.spam and o.score.points >= line][
                :MISTAKES
            ],
            "spam": [o for o in ranked if o.spam and o.score.points < line][:MISTAKES],
        },
    )
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "index.html"
    path.write_text(page, encoding="utf-8")
    return path


def online_curve(outcomes: Sequence[Scored]) -> list[tuple[int, float]]:
    """The learning curve of an online run: each tenth of it, measured alone."""
    step = len(outcomes) // _LEARNING_STEPS + 1
    parts = {start: outcomes[start : start + step] for start in range(0, len(outcomes), step)}
    return [
        (start + len(part), curve.area_above)
        for start, part in parts.items()
        if (curve := roc_of(part))
    ]


def _percent_axis(title: str, least: float = _LEAST_PERCENT) -> Axis:
    return Axis(title, [tick for tick in (0.001, 0.01, 0.1, 1, 10, 100) if tick >= least], np.log)


def _roc_chart(curve: Roc) -> Chart:
    flagged, missed = 100 * curve.ham / curve.ham[-1], 100 * (1 - curve.spam / curve.spam[-1])
    return Chart(
        "ROC curve",
        _percent_axis("% of ham flagged"),
        _percent_axis("% of spam missed"),
        {"all": zip(flagged, missed, strict=True)},
    )


def _histogram(outcomes: Sequence[Scored]) -> Chart:
    reach = 10 * int(max(abs(outcome.score.points) for outcome in outcomes) // 10 + 1)
    edges = np.linspace(-reach, reach, _BINS + 1)
    counts = {
        label: np.histogram([o.score.points for o in outcomes if o.spam == spam], edges)[0]
        for label, spam in (("ham", False), ("spam", True))
    }
    digits = len(str(max(bins.max() for bins in counts.values())))
    return Chart(
        "Score histogram",
        Axis("points", np.linspace(-reach, reach, 5).tolist()),
        Axis("messages", [0, *(10**power for power in range(1, digits + 1))], np.log1p),
        {
            label: zip(edges.repeat(2)[1:-1], bins.repeat(2), strict=True)
            for label, bins in counts.items()
        },
    )


def _learning_chart(points: Sequence[tuple[int, float]]) -> Chart:
    most = points[-1][0]
    return Chart(
        "Learning curve",
        Axis("messages learned", [0, most // 2, most]),
        _percent_axis("(1-ROCA)%", least=0.001),
        {"all": points},
    )
