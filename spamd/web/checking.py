"""The page on which an admin pastes a message, to see its verdict or to teach it."""

import re
from base64 import b64decode, b64encode

from starlette.datastructures import UploadFile
from starlette.responses import Response

from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.operations import checking
from spamd.operations.policies import address_name
from spamd.operations.teaching import Lessons
from spamd.web.context import RequestContext

MESSAGE_BYTES = 32 << 20
FORM_BYTES = 2 * MESSAGE_BYTES + (12 << 20)  # a new file, and in base64 the one that was kept

_PLAIN_HEADER = "Subject:\nContent-Type: text/plain; charset=utf-8\n\n"  # for text that has none
_USUAL_FIELD = (
    r"(?:from|to|cc|subject|date|received|return-path|message-id|content-type|mime-version)"
)
_STARTS_AS_HEADER = re.compile(rf"From \S+ .*\d:\d|(?:{_USUAL_FIELD}|\w+(?:-\w+)+):", re.I | re.A)
_HAS_USUAL_FIELD = re.compile(rf"^{_USUAL_FIELD}:", re.I | re.M | re.A)


def check(visit: RequestContext) -> Response:
    if not visit.posted:
        return visit.page("check", scan=None, kept=None)
    kept = None
    try:
        raw, file_name = _given(visit)
        # A browser forgets the chosen file, and the next press may be to teach it.
        kept = file_name and {"name": file_name, "content": b64encode(raw).decode()}
        typed = visit.field("recipient").strip()
        person = address_name(typed, visit.settings) if typed else None
        envelope = Envelope(recipients=[Recipient(person)] if person else [])
        scan, decided = checking.check(
            visit.site.scorer, visit.settings, visit.actor, raw, envelope
        )
        if visit.field("do") in ("ham", "spam"):
            return visit.page("check", scan=None, kept=kept, notice=_learn(visit, raw, person))
    except Failure as failure:
        return visit.page("check", failure, scan=None, kept=kept)
    decided = decided or {"": scan.decision}
    decision = next(iter(decided.values()))
    marked = visit.site.highlighter.marked
    phrases = [phrase for signal in decision.signals for phrase in signal.phrases]
    return visit.page(
        "check",
        scan=scan,
        kept=kept,
        decided=decided,
        subject=marked(scan.mail.message.subject, phrases),
        text=marked(scan.mail.message.text, phrases),
    )


def _learn(visit: RequestContext, raw: bytes, person: str | None) -> str:
    label = visit.field("do")
    whose = person or ", ".join(sorted(visit.actor.domains or ["the whole site"]))
    if Lessons(visit.database, visit.settings, visit.actor, person).teach(raw, label == "spam"):
        return f"Learned as {label}, for {whose}."
    return "Nothing new to learn."


def _given(visit: RequestContext) -> tuple[bytes, str]:
    """The message, and the name of its file if it was not pasted."""
    upload, text = visit.form.get("file"), visit.field("message").lstrip()
    if isinstance(upload, UploadFile) and upload.filename:
        raw, name = upload.file.read(), upload.filename
    elif not text and (name := visit.field("kept_name")):
        try:
            raw = b64decode(visit.field("kept"))
        except ValueError:
            raise Failure("choose the file again") from None
    else:
        raw, name = (
            (text if _has_header(text) else _PLAIN_HEADER + text).encode(errors="replace"),
            "",
        )
    if not (raw.strip() if name else text):
        raise Failure("paste a message or choose a file first")
    if len(raw) > MESSAGE_BYTES:
        raise Failure(f"a message may be at most {MESSAGE_BYTES >> 20} MiB")
    return raw, name


def _has_header(pasted: str) -> bool:
    """Text such as "URGENT: call now" or "To: all staff" looks like a header, but is a body."""
    head, _, body = pasted.replace("\r\n", "\n").partition("\n\n")
    usual = len(_HAS_USUAL_FIELD.findall(head))
    return bool(_STARTS_AS_HEADER.match(head)) and usual >= (1 if body.strip() else 2)
