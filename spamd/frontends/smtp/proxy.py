"""What the proxy does at the final dot: hold first, then relay, and only then answer."""

import asyncio

from spamd.errors import SmtpFailure
from spamd.frontends.smtp.retries import PartialDelivery
from spamd.intake import aliases
from spamd.intake.delivery import Abilities, Copy, Delivery
from spamd.intake.intake import REJECTED, Intake
from spamd.policy import header_edits
from spamd.relay import Transaction

ABILITIES = Abilities(holds=True, rejects=True, separate_headers=True)
_UNFINISHED = "451 4.3.0 Try again later"


async def dispose(
    intake: Intake, delivery: Delivery, onward: Transaction, *, one_reply: bool
) -> list[str]:
    """The replies to the data: one for each recipient, or with `one_reply` one for all.

    A reply is positive only if the next hop has each copy that it speaks for, or it is on disk.
    """
    partial = None
    if one_reply and len(delivery.copies) > 1:
        partial = PartialDelivery(intake.settings.state_dir, delivery)
        delivery.copies = partial.outstanding()
    delivery.answer_all(_UNFINISHED)
    problem, summed_up = "", _UNFINISHED
    try:
        passing = await intake.withhold(delivery, ABILITIES)
        for copy in delivery.copies:
            if copy.decision.withholds and not intake.observing:
                copy.reply = REJECTED if copy.decision.action == "reject" else _held(delivery)
        await _relay(intake, delivery, passing, onward)
        if one_reply:
            earlier = partial is not None and partial.has_settled_copies
            summed_up = await _sum_up(intake, delivery, passing, earlier)
    except SmtpFailure as failure:
        problem, summed_up = str(failure), failure.reply
        for copy in delivery.copies:
            if copy.reply is _UNFINISHED:
                copy.reply = failure.reply
    except asyncio.CancelledError:
        problem = "the client went away before our reply"
        raise
    finally:
        if partial is not None:
            partial.finish(will_be_retried=summed_up.startswith("4"))
        intake.record(delivery, problem)
    if one_reply:
        return [summed_up]
    return [_worst_reply(copies) for copies in aliases.by_address_as_sent(delivery.copies)]


def _worst_reply(members: list[Copy]) -> str:
    """A group alias has one reply, which must not hide that a member's copy failed."""
    return min((copy.reply for copy in members), key=lambda reply: "452".find(reply[0]))


def _held(delivery: Delivery) -> str:
    return f"250 2.0.0 Ok: accepted as {delivery.summary.id}"


async def _relay(
    intake: Intake, delivery: Delivery, passing: list[Copy], onward: Transaction
) -> None:
    """Send the message once for each set of headers, and note the next hop's replies."""
    alike: dict[header_edits.HeaderEdits, list[Copy]] = {}
    edits_by_decision: dict[int, header_edits.HeaderEdits] = {}  # most recipients share one
    for copy in passing:
        if id(copy.decision) not in edits_by_decision:
            edits_by_decision[id(copy.decision)] = intake.edits(delivery, copy)
        alike.setdefault(edits_by_decision[id(copy.decision)], []).append(copy)
    for edits, copies in alike.items():
        routes = aliases.routes(delivery, copies)
        recipients = list(dict.fromkeys(routes))
        replies = await onward.send(recipients, header_edits.applied(edits, delivery.raw))
        reply_to = dict(zip(recipients, replies, strict=True))
        for copy, route in zip(copies, routes, strict=True):
            copy.reply = reply_to[route]


async def _sum_up(intake: Intake, delivery: Delivery, passing: list[Copy], earlier: bool) -> str:
    """`earlier` says that other copies were delivered or held before this attempt."""
    relayed = [copy.reply for copy in passing or delivery.copies]
    for reply in relayed:
        if reply[0] == "4":
            return reply  # the client tries all again, and `retries` sends only the rest
    refused = [copy for copy in passing if copy.reply[0] == "5"]
    if refused and (earlier or len(refused) < len(passing)):
        await intake.hold_refused(delivery, refused)
        return next((reply for reply in relayed if reply[0] == "2"), _held(delivery))
    return relayed[0]
