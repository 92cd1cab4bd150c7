"""What the lessons that count for one recipient say of a message and of its sender.

Scopes are weighed from the narrowest to the site's, and the first that has a view decides.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from spamd.models import origin
from spamd.models.corrections import SITE, Corrections, Found, Taught, is_votes
from spamd.models.origin import Origin

VOTES = 3  # people of one domain who must agree

FoundByScope = Mapping[str, Found]


class Opinion(Struct):
    label: Taught | None = None  # the lesson whose label the message gets, as a near copy
    label_scope: str = SITE  # under which that was filed
    known: Taught | None = None  # the ham lesson that makes its sender known
    suspect: Taught | None = None  # a spam lesson about a sender never taught as ham
    taught_as_spam: bool = False  # its sender was, and not as ham since
    # What lessons have taught of its words may not count against it, or not for it.
    blameless: bool = False
    undeserving: bool = False
    may_be_imitated: bool = False  # it is a copy of spam, which may be its forgery


def form(found: FoundByScope, scopes: Sequence[str], source: Origin, exact: int) -> Opinion:
    """`exact` is the hash of the message's words."""
    opinion = Opinion()
    ordered = [(scope, found[scope]) for scope in scopes if scope in found]
    _judge_sender(opinion, [each.of_sender for _, each in ordered], source)
    trusted = source.authenticated and opinion.known is not None
    labels: dict[str, list[Taught]] = {}
    for scope, each in ordered:
        if copies := labelling(each.copies, source, exact, trusted):
            labels[scope] = copies
        if not is_votes(scope):  # one person's lesson must change nothing for the others
            for copy in each.copies:
                _note(opinion, copy, source, trusted)
    for scope, copies in labels.items():
        if not is_votes(scope) or _carried(copies, labels.get(SITE, [])):
            # Of several, the one from this origin decides; then the same words; then the newest.
            ranks = [(_same_origin(c, source), c.exact == exact, c.sequence) for c in copies]
            opinion.label, opinion.label_scope = copies[ranks.index(max(ranks))], scope
            break
    if opinion.label:
        opinion.blameless &= not opinion.label.spam
        opinion.undeserving &= opinion.label.spam
    return opinion


def was_forged(taught: Corrections, scopes: Sequence[str], source: Origin) -> bool:
    """Whether spam that posed as this sender was taught, be it like this message or not."""
    if not source.authenticated or source.carrier:
        return False
    own = [scope for scope in scopes if not is_votes(scope)]
    return any(
        lesson.sender == source.sender or source.is_named_in(lesson.brands)
        for lesson in taught.filed_under(source.forged_as, own)
    )


def labelling(
    copies: list[Taught], source: Origin, exact: int, trusted: bool = False
) -> list[Taught]:
    """Of the lessons that a message is a copy of, those whose label may pass to it."""
    return [c for c in copies if not c.forgotten and _gives_label(c, source, exact, trusted)]


def _judge_sender(opinion: Opinion, by_scope: list[list[Taught]], source: Origin) -> None:
    if not (newest := next((lessons[-1] for lessons in by_scope if lessons), None)):
        return
    opinion.taught_as_spam = newest.spam
    if not newest.spam:
        opinion.known = newest
    elif source.authenticated and all(each.spam for lessons in by_scope for each in lessons):
        opinion.suspect = newest


def _gives_label(copy: Taught, source: Origin, exact: int, trusted: bool) -> bool:
    if copy.spam:
        return not _is_forgery(copy, source, trusted)
    # Anyone can have a carrier send a near copy of its own notices.
    return _same_origin(copy, source) and (copy.exact == exact or not source.carrier)


def _note(opinion: Opinion, copy: Taught, source: Origin, trusted: bool) -> None:
    same_sender = _same_sender(copy, source)
    if not copy.spam:
        opinion.undeserving |= copy.forgotten or not (same_sender or trusted)
    elif copy.forgotten or _is_forgery(copy, source, trusted):
        opinion.blameless = True
    elif not (same_sender and source.authenticated) or source.carrier:
        opinion.may_be_imitated |= not source.failed_dmarc


def _same_sender(lesson: Taught, source: Origin) -> bool:
    """Mail that only claims a sender is not from one that was authenticated."""
    if lesson.sender != source.sender or (source.failed_dmarc and not lesson.spam):
        return False
    return source.authenticated or not lesson.authenticated


def _same_origin(lesson: Taught, source: Origin) -> bool:
    """Whether the lesson has this sender, and all these link domains and kinds of file."""
    return _same_sender(lesson, source) and origin.contains(lesson.targets, source.targets)


def _is_forgery(spam: Taught, source: Origin, trusted: bool) -> bool:
    """Whether a spam lesson imitated this message, and the two can be told apart."""
    same = spam.sender == source.sender
    if not source.authenticated:
        # Anyone can claim the sender, but a forger gains nothing by it without the bait.
        if source.failed_dmarc or not _lacks_bait(spam, source):
            return False
        return not spam.authenticated if same else _imitates(spam, source)
    if not same:
        return trusted or source.well_known or _imitates(spam, source)
    if spam.checked:
        return not spam.authenticated
    return trusted or spam.targets != source.targets  # nobody checked the lesson's sender


def _imitates(spam: Taught, source: Origin) -> bool:
    """Whether a lesson from another sender has borrowed the name of this one.

    A spammer's domains either all fit the message or none does, so they are not told apart.
    """
    if source.is_named_in(spam.brands) or (source.named_in_text and not spam.self_named):
        return True
    if not (source.authenticated and source.self_named and source.has_links) or spam.self_named:
        return False
    # The forger's next domain may be like the display name too, but then it is linked to.
    return origin.contains(spam.targets, source.unnamed_targets)


def _lacks_bait(spam: Taught, source: Origin) -> bool:
    """Whether the lesson has a link or file that this lacks, while this brings none instead."""
    if origin.contains(source.targets, spam.targets):
        return False
    return origin.contains(spam.targets, source.outside_targets)


def _carried(votes: list[Taught], by_site: list[Taught]) -> bool:
    """Whether enough people agree, while neither a person nor the admin says otherwise."""
    if len({copy.spam for copy in votes + by_site}) > 1:
        return False
    return len({copy.scope for copy in votes if copy.vote}) >= VOTES
