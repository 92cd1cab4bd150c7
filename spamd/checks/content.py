"""What the site's model and lessons make of a message, for the site and for each recipient."""

import time
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from msgspec import structs

from spamd.aliases.logins import LoginDomains
from spamd.attachments.views import views
from spamd.checks.base import Check, Mail
from spamd.config import Settings
from spamd.config.policy import SPAM_POINTS
from spamd.envelope import Addressee
from spamd.features import Extractor, Features
from spamd.models import opinion, scale
from spamd.models.corrections import SITE, Corrections, Taught, is_votes, scopes_of
from spamd.models.fingerprint import Fingerprint
from spamd.models.model import Margin
from spamd.models.opinion import Opinion
from spamd.models.origin import Origin
from spamd.signals import CONTENT, LESSON, UNFAMILIAR_TEXT, Signal

KNOWN_SENDER = "KNOWN_SENDER"
SPAM_SENDER = "SPAM_SENDER"

_PHRASES = 10
# Ham lessons of a message's kind, before lessons may get it held: if the starter leans towards ham,
# and if it leans towards spam.
_HAM_TO_HOLD = (300, 100)


class ContentCheck(Check):
    POINTS: ClassVar = {KNOWN_SENDER: -8.0, SPAM_SENDER: 3.0}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.extractor = Extractor.from_settings(settings)
        self._login_domains = LoginDomains(settings)

    def features(self, mail: Mail) -> Features:
        if mail.features is None:
            mail.features = self.extractor.extract(mail.message, mail.arrival)
        return mail.features

    def signals(self, mail: Mail) -> Iterator[Signal]:
        model, taught = mail.model.model, mail.model.taught
        features = self.features(mail)
        scored = (
            features if view is mail.message else self.extractor.extract(view, mail.arrival)
            for view in views(mail.message)
        )
        readings = [_Reading(mail, features, each, model.margin(each)) for each in scored]
        reading = max(readings, key=_Reading.points) if readings[1:] else readings[0]
        scopes = {
            addressee.address: self._scopes(addressee, taught)
            for addressee in (mail.addressees if taught else ())
        }
        if taught:
            reading.look_up([*{SITE}.union(*scopes.values())])
        for_site = self._for_scopes(reading, (SITE,))
        yield from for_site.values()
        if not reading.margin.knows_words and reading.points() < SPAM_POINTS:
            yield Signal(UNFAMILIAR_TEXT, 0.0, "The model knows few of its words.")
        own: dict[tuple[str, ...], list[Signal]] = {(SITE,): []}
        for address, names in scopes.items():
            if names not in own:
                own[names] = _differences(for_site, self._for_scopes(reading, names))
            yield from (structs.replace(signal, scope=address) for signal in own[names] if address)

    def _scopes(self, addressee: Addressee, taught: Corrections) -> tuple[str, ...]:
        """Those of a recipient's scopes in which anything was taught."""
        login, _, domain = addressee.mailbox.rpartition("@")
        if login and login in taught.numbers and self._login_domains.has(domain) is False:
            login = ""
        return tuple(name for name in scopes_of(addressee, login) if name in taught.numbers)

    def _for_scopes(self, reading: "_Reading", scopes: tuple[str, ...]) -> dict[str, Signal]:
        view = reading.opinion(scopes)
        signals = [reading.content(scopes, view)]
        if lesson := view.label:
            whom = reading.taught_by(lesson, view.label_scope)
            label = "spam" if lesson.spam else "good"
            detail = f"It is a near copy of a message taught as {label} {whom}."
            signals.append(Signal(LESSON, 1 if lesson.spam else -1, detail, "lesson"))
        source = reading.source if view.known or view.suspect else None
        if source and view.known:
            whom = reading.taught_by(view.known)
            if source.authenticated:
                detail = f"Mail from {source.sender_name} was taught as good {whom}."
                signals.append(self.signal(KNOWN_SENDER, detail, "credit"))
            else:
                detail = f"Mail that claimed this address was taught as good {whom}."
                signals.append(Signal(KNOWN_SENDER, 0.0, detail, "credit"))
        elif source and view.suspect:
            whom = reading.taught_by(view.suspect)
            detail = f"Mail from {source.sender_name} was taught as spam {whom}, and never as good."
            signals.append(self.signal(SPAM_SENDER, detail, "weak"))
        return {signal.name: signal for signal in signals}


class _Reading:
    """One message before the model, with what is worked out once for all its recipients."""

    def __init__(self, mail: Mail, whole: Features, scored: Features, margin: Margin) -> None:
        self._mail = mail
        self._site = mail.model
        self._whole = whole
        self._scored = scored
        self.margin = margin
        self._found: opinion.FoundByScope = {}
        self._exact = 0

    @cached_property
    def source(self) -> Origin:
        mail = self._mail
        return Origin(mail.message, mail.arrival, self._whole.origin, mail.author_name, mail.author)

    def points(self) -> float:
        return self._site.model.rate(self.margin.total, self.margin.knows_words).points

    def look_up(self, scopes: list[str]) -> None:
        text = Fingerprint(self._whole, self._mail.message)
        self._found, self._exact = self._site.taught.find(text, self.source, scopes), text.exact

    def opinion(self, scopes: tuple[str, ...]) -> Opinion:
        return opinion.form(self._found, scopes, self.source, self._exact) if self._found else _NONE

    def taught_by(self, lesson: Taught, scope: str = SITE) -> str:
        """Who gave a lesson and when. One person is never named to another."""
        names, day = self._site.taught.names, time.strftime("%Y-%m-%d", time.gmtime(lesson.at))
        if is_votes(scope):
            return f"by several people at {scope.lstrip('@')}, most recently on {day}"
        another = lesson.site and names[lesson.scope] != SITE
        return f"by {'a recipient' if another else names[lesson.teacher]} on {day}"

    def content(self, scopes: tuple[str, ...], view: Opinion) -> Signal:
        site, margin = self._site, self.margin
        own = [site.taught.numbers[scope] for scope in scopes[:-1]]
        personal = sum(site.personal.margin(number, self._scored) for number in own)
        knows_words = margin.knows_words or any(
            site.personal.knows_words(number, self._scored) for number in own
        )
        learned, remark = margin.learned + personal, ""
        if max(margin.learned, personal) > 0 and self._is_blameless(scopes, view):
            learned = min(margin.learned, 0.0) + min(personal, 0.0)
            learned = 0.0 if view.undeserving else learned
            remark = " Lessons about a forgery, or taken back, do not count."
        elif view.undeserving and learned < 0:
            learned, remark = 0.0, " It gains nothing by copying another sender's good mail."
        elif abs(personal) > 0.01:
            remark = " That includes the lessons for this recipient."
        score = site.model.rate(margin.starter + learned, knows_words, view.undeserving)
        firm = score.may_hold and (
            learned <= 0 or score.points <= 0 or self._may_hold(scopes, view)
        )
        phrases = self._phrases if self._mail.explain or score.points > 0 else []
        detail = _described(score.points) + remark
        return Signal(
            CONTENT, score.points, detail, "evidence" if firm else "weak", phrases=phrases
        )

    def _is_blameless(self, scopes: tuple[str, ...], view: Opinion) -> bool:
        if view.blameless:
            return True
        accused = view.taught_as_spam or (view.label is not None and view.label.spam)
        return not accused and opinion.was_forged(self._site.taught, scopes, self.source)

    def _may_hold(self, scopes: tuple[str, ...], view: Opinion) -> bool:
        """Whether there is more against the message than lessons that may not be about it."""
        if self.margin.starter >= scale.HOLD_MARGIN or view.suspect:
            return True
        taught, kind = self._site.taught, self.source.kind
        similar_ham = sum(taught.ham_of_kind(scope, kind) for scope in scopes)
        return similar_ham >= _HAM_TO_HOLD[self.margin.starter > 0] and not view.may_be_imitated

    @cached_property
    def _phrases(self) -> list[tuple[str, float]]:
        strongest = self._site.model.evidence(self._scored, _PHRASES)
        return [(text, round(points, 2)) for text, points in strongest]


_NONE = Opinion()


def _described(points: float) -> str:
    if points >= SPAM_POINTS:
        return "The classifier finds it like spam."
    if points >= 2:
        return "The classifier finds it somewhat like spam."
    if points > -1:
        return "The classifier finds little for or against it."
    return "The classifier finds it like good mail."


def _differences(for_site: dict[str, Signal], own: dict[str, Signal]) -> list[Signal]:
    """The signals that make the site's into a recipient's own."""
    changed = [signal for name, signal in own.items() if signal != for_site.get(name)]
    return changed + [
        Signal(name, 0.0, f"{signal.detail} The lessons for this recipient set that aside.")
        for name, signal in for_site.items()
        if name not in own
    ]
