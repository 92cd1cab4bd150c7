"""Adding up one recipient's signals. `signals.Kind` says how each kind takes part.

The signals that come out show the points that really counted, so they add up to the score.
"""

from msgspec import Struct, structs

from spamd.signals import CONTENT, FLOOD, GTUBE, LESSON, Signal


class Total(Struct):
    signals: list[Signal]  # without the lesson, whose points depend on the thresholds
    lesson: Signal | None
    score: float
    firm: float  # the points that may get a message held by themselves
    weak: float  # those that count towards holding only up to the tag threshold
    known_sender: bool = False
    flood: Signal | None = None  # also left out of `signals`


def add_up(given: list[Signal]) -> Total:
    by_name = {signal.name: signal for signal in given}  # the narrowest scope comes last
    if GTUBE in by_name:
        gtube = by_name[GTUBE]
        enforced = [with_points(each, 0.0) for each in by_name.values() if each.least_action]
        return Total([gtube, *enforced], None, gtube.points, gtube.points, 0.0)
    lesson = by_name.pop(LESSON, None)
    decisive = any(each.kind == "decisive" and each.points > 0 for each in by_name.values())
    known_sender = any(each.kind == "credit" for each in by_name.values())
    content = by_name.get(CONTENT)
    room = max(round(content.points, 2), 0.0) if content else 0.0  # for credit to offset
    total = Total([], lesson, 0.0, 0.0, 0.0, known_sender, by_name.pop(FLOOD, None))
    for signal in by_name.values():
        if decisive and signal.points < 0 and signal.kind != "local":
            signal = with_points(signal, 0.0, "A stronger sign of fraud sets that aside.")
        elif signal.kind == "credit":
            signal = with_points(signal, max(signal.points, -room))
            room += signal.points
        else:
            signal = with_points(signal, signal.points)
        total.signals.append(signal)
        total.score += signal.points
        own_words = signal.kind == "credit" or (signal.name == CONTENT and signal.points > 0)
        if known_sender and own_words:
            continue
        if signal.kind == "weak":
            total.weak += signal.points
        else:
            total.firm += signal.points
    total.score = round(total.score, 2) + 0.0
    return total


def with_points(signal: Signal, points: float, remark: str = "") -> Signal:
    """Points are kept to two decimals, so that those on a page add up exactly."""
    points = round(points, 2) + 0.0
    if remark:
        return structs.replace(signal, points=points, detail=f"{signal.detail} {remark}")
    return signal if points == signal.points else structs.replace(signal, points=points)


def strongest_first(signals: list[Signal]) -> list[Signal]:
    return sorted(signals, key=lambda signal: (not signal.least_action, -abs(signal.points)))
