"""The page on which an admin pastes a message, to see its verdict or to teach it."""

import re
from base64 import b64decode, b64encode

from starlette.datastructures import UploadFile
from starlette.responses import Response

from spamd.envelope import Envelope, Recipient
from spamd.errors import Failure
from spamd.signals import evidence
from spamd.web.context import RequestContext

_HEADER_START = re.compile(r"From \S+ |[\w-]+:(?!//)", re.ASCII)


def check(visit: RequestContext) -> Response:
    if not visit.posted:
        return visit.page("check", scan=None)
    raw, file_name = _given(visit)
    if not raw.strip():
        return visit.page("check", Failure("paste a message or choose a file first"), scan=None)
    if (label := visit.field("do")) in ("ham", "spam"):
        new = visit.lessons.teach(raw, spam=label == "spam")
        return visit.redirect("check", f"Learned as {label}." if new else "Nothing new to learn.")
    recipients = [Recipient(address)] if (address := visit.field("recipient").strip()) else []
    scan = visit.site.scorer.scan(raw, Envelope(recipients=recipients))
    decision = [*scan.decisions, scan.decision][0]
    marked, phrases = visit.site.highlighter.marked, evidence(decision.signals)
    return visit.page(
        "check",
        scan=scan,
        # A browser forgets the chosen file, and the next press may be to teach it.
        kept=file_name and {"name": file_name, "content": b64encode(raw).decode()},
        decision=decision,
        subject=marked(scan.mail.message.subject, phrases),
        text=marked(scan.mail.message.text, phrases),
    )


def _given(visit: RequestContext) -> tuple[bytes, str]:
    """The message, and the name of its file if it was not pasted."""
    upload = visit.form.get("file")
    if isinstance(upload, UploadFile) and upload.filename:
        return upload.file.read(), upload.filename
    text = visit.field("message").lstrip()
    if not text and visit.field("kept_name"):
        try:
            return b64decode(visit.field("kept")), visit.field("kept_name")
        except ValueError:
            raise Failure("choose the file again") from None
    # Text with no header is all body.
    return (text if _HEADER_START.match(text) else f"\n{text}").encode(errors="replace"), ""
