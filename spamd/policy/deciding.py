"""The action for each recipient's copy of a message.

The most specific scope decides: the address, the mailbox, their domain, then the site. Within a
scope, what was set on the pages overrides the config file.
"""

import math
from collections.abc import Sequence

from msgspec import structs

from spamd.checks import Mail
from spamd.config import Settings, Thresholds
from spamd.config.policy import SPAM_POINTS
from spamd.decision import Decision, Reason, Verdict, action_at
from spamd.envelope import Addressee, in_networks, party_name
from spamd.policy import score as scoring
from spamd.policy.lists import SenderLists
from spamd.signals import ACTIONS, CONTENT, GTUBE, UNFAMILIAR_TEXT, Signal
from spamd.snapshot import Preference, Snapshot


class Policy:
    def __init__(self, settings: Settings, snapshot: Snapshot) -> None:
        self._settings = settings
        self.snapshot = snapshot
        self.lists = SenderLists(settings, snapshot)
        self._preferences: dict[str, list[Preference]] = {}
        configured = [
            Preference(scope, given.thresholds, given.opt_out)
            for scope, given in settings.recipients.items()
        ]
        for preference in configured + snapshot.preferences:
            scope = party_name(preference.scope, settings.recipient_delimiter)
            self._preferences.setdefault(scope, []).append(preference)

    def preferences(self, scope: str) -> tuple[Thresholds, bool]:
        """The thresholds in force for a mailbox, domain or the site, and whether it opted out."""
        return self._in_force(Addressee(scope, scope).scopes())

    def _in_force(self, scopes: Sequence[str]) -> tuple[Thresholds, bool]:
        thresholds, opt_out = self._settings.thresholds, False
        for scope in reversed(scopes):
            for preference in self._preferences.get(scope, ()):
                thresholds = thresholds.changed(preference.thresholds)
                opt_out = opt_out if preference.opt_out is None else preference.opt_out
        return thresholds, opt_out

    def decide(self, mail: Mail) -> tuple[Decision, list[Decision]]:
        """The decision under the site's own policy, and that for each recipient."""
        signals: dict[str, list[Signal]] = {"": []}
        for signal in mail.signals:
            signals.setdefault(signal.scope, []).append(signal)
        # Most recipients have nothing of their own, and so share one decision.
        decided: dict[tuple[str, ...], Decision] = {("",): self._decide(mail, ("",), signals)}
        decisions = []
        for addressee in mail.addressees:
            scopes = tuple(
                scope
                for scope in addressee.scopes()
                if scope in signals or scope in self._preferences or scope in self.lists.by_scope
            )
            if scopes not in decided:
                decided[scopes] = self._decide(mail, scopes, signals)
            decisions.append(decided[scopes])
        return decided["",], decisions

    def _decide(
        self, mail: Mail, scopes: tuple[str, ...], signals: dict[str, list[Signal]]
    ) -> Decision:
        thresholds, opt_out = self._in_force(scopes)
        total = scoring.add_up([s for scope in reversed(scopes) for s in signals.get(scope, ())])
        decision = self._by_score(total, thresholds)
        if opt_out:
            decision = structs.replace(decision, action="deliver", reason=Reason.OPTED_OUT)
        else:
            decision = self._by_sender(mail, scopes, decision, thresholds)
        return _enforced(decision)

    def _by_score(self, total: scoring.Total, thresholds: Thresholds) -> Decision:
        required, score, signals = thresholds.required, total.score, total.signals
        if signals and signals[0].name == GTUBE:
            strongest = action_at(math.inf, thresholds)
            return Decision(strongest, "spam", score, required, Reason.GTUBE, signals)
        verdict = self._verdict(score, required, signals)
        reason = Reason.SCORE
        if lesson := total.lesson:
            if lesson.points > 0 and verdict != "spam":
                # To Junk and no further: a near copy of a forgery may be the notice it imitates.
                score, verdict, reason = required + 1.0, "spam", Reason.CORRECTED
            elif lesson.points < 0 and verdict != "ham":
                score = min(score, 0.0, required - SPAM_POINTS)
                verdict, reason = "ham", Reason.CORRECTED
            signals = [*signals, scoring.with_points(lesson, score - total.score)]
        trusted = total.known_sender or (lesson is not None and lesson.points < 0)
        if total.flood and not trusted:
            signals = [*signals, scoring.with_points(total.flood, max(required - score, 0.0))]
            score, verdict, reason = max(score, required), "spam", Reason.FLOOD
        signals = scoring.strongest_first(signals)
        decision = Decision(action_at(score, thresholds), verdict, score, required, reason, signals)
        if reason in (Reason.CORRECTED, Reason.FLOOD):
            return _softened(decision, thresholds, reason)
        if decision.withholds and (total.weak > 0 or total.known_sender):
            reach = action_at(min(total.weak, required) + total.firm, thresholds)
            if total.firm <= 0 or reach in ("deliver", "tag"):
                return _softened(decision, thresholds, _why_not_held(total))
            return structs.replace(decision, action=min(reach, decision.action, key=ACTIONS.index))
        return decision

    def _verdict(self, score: float, required: float, signals: list[Signal]) -> Verdict:
        if score >= required:
            return "spam"
        unfamiliar = any(signal.name == UNFAMILIAR_TEXT for signal in signals)
        return "unsure" if unfamiliar or score >= required - self._settings.unsure_band else "ham"

    def _by_sender(
        self, mail: Mail, scopes: tuple[str, ...], decision: Decision, thresholds: Thresholds
    ) -> Decision:
        if match := self.lists.find(mail, scopes):
            decision = structs.replace(decision, signals=[match.signal(), *decision.signals])
            if match.entry.kind == "block":
                decision = structs.replace(decision, action="quarantine", reason=Reason.BLOCKED)
            elif decision.action != "deliver":
                if match.authenticated:
                    return structs.replace(decision, action="deliver", reason=Reason.ALLOWED)
                return _softened(decision, thresholds, Reason.ALLOWED_UNAUTHENTICATED)
        if decision.withholds and (
            mail.envelope.authenticated
            or in_networks(mail.arrival.client, self._settings.own_networks)
        ):
            return _softened(decision, thresholds, Reason.OWN_MAIL)
        return decision


def _why_not_held(total: scoring.Total) -> Reason:
    if total.known_sender:
        return Reason.KNOWN_SENDER
    untrained = any(each.name == CONTENT and each.kind == "weak" for each in total.signals)
    return Reason.UNTRAINED if untrained else Reason.CIRCUMSTANTIAL


def _softened(decision: Decision, thresholds: Thresholds, reason: Reason) -> Decision:
    tagged = thresholds.tag is not None and decision.verdict == "spam"
    return structs.replace(decision, action="tag" if tagged else "deliver", reason=reason)


def _enforced(decision: Decision) -> Decision:
    """The decision, raised to the least action that any of its signals demands."""
    least = max((ACTIONS.index(s.least_action or "deliver") for s in decision.signals), default=0)
    if not least or (ACTIONS[least] == "tag" and decision.withholds):
        return decision
    action = ACTIONS[max(least, ACTIONS.index(decision.action))]
    return structs.replace(decision, action=action, reason=Reason.ENFORCED)
