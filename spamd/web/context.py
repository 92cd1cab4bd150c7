"""One request: who is asking, what they sent, and the ways to answer.

Every URL that we write is relative, so the pages work under whatever prefix a proxy gives them.
"""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlencode

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from spamd import wording
from spamd.envelope import printable
from spamd.errors import Failure, StoreError
from spamd.operations import notices
from spamd.operations.actor import Actor, Forbidden
from spamd.operations.held import AdminOnly, HeldMail, NothingToUndo, Undelivered
from spamd.operations.policies import Policies, number
from spamd.operations.signing import Signer
from spamd.operations.teaching import Lessons
from spamd.store.quarantine import BeingReleased, NotHeld
from spamd.web.site import Site

_NOTICE_SECONDS = 30
_STATUSES = ((Forbidden, 403), (NotHeld, 404), (Undelivered, 502), (StoreError, 503))


class RequestContext:
    def __init__(self, site: Site, request: Request, route: str) -> None:
        self.site = site
        self.database, self.settings = site.database, site.settings
        self.request = request
        self.root = "../" * (route.count("/") - 1) or "./"
        self.path = route[1:].format_map({k: quote(v) for k, v in request.path_params.items()})
        self.home = self.root  # of the admin's pages, or of a recipient's
        self.actor = Actor("", frozenset())  # has no say over anything until it is authenticated
        self.person: str | None = None  # the recipient, on a recipient's page
        self.credential = ""  # what the form token is derived from
        self.language = "en"
        self.kept: dict[str, str] = {}  # parameters that every link carries on
        self.form = FormData()
        self.body = b""

    @cached_property
    def signer(self) -> Signer:
        return Signer(self.database)

    @property
    def lessons(self) -> Lessons:
        return Lessons(self.database, self.settings, self.actor)

    @property
    def held(self) -> HeldMail:
        return HeldMail(self.database, self.settings, self.actor)

    @property
    def policies(self) -> Policies:
        return Policies(self.database, self.settings, self.actor)

    @property
    def postmaster(self) -> str:
        return notices.qualified(self.settings.postmaster, self.settings)

    @property
    def posted(self) -> bool:
        return self.request.method == "POST"

    @property
    def held_id(self) -> str:
        return printable(self.request.path_params["id"])

    def csrf(self) -> str:
        return self.signer.seal("form", self.credential)

    def query(self, name: str) -> str:
        return printable(self.request.query_params.get(name, "")[:300]).strip()

    def number(self, name: str) -> float | None:
        return number(self.query(name), name.replace("_", " ")) if self.query(name) else None

    def field(self, name: str) -> str:
        value = self.form.get(name)
        return value if isinstance(value, str) else ""

    def fields(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def say(self, text: str, **values: object) -> str:
        return wording.translated(self.language, text, **values)

    def url(self, path: str = "", carried: Mapping[str, object] = {}, **parameters: object) -> str:
        """The URL of a page, by its path from `home`. Empty parameters are left out."""
        every = {**self.kept, **carried, **parameters}
        query = urlencode({name: value for name, value in every.items() if value not in ("", None)})
        base = self.home
        if self.person is not None and path:
            base += "/"
        return base + path + (f"?{query}" if query else "")

    def in_language(self, language: str) -> str:
        """The URL of this very page, with its filters."""
        return "?" + urlencode({**self.request.query_params, "lang": language})

    def redirect(
        self, path: str = "", notice: str = "", carried: Mapping[str, object] = {}
    ) -> Response:
        signed = notice and self.signer.sign("notice", notice, _NOTICE_SECONDS)
        return RedirectResponse(self.url(path, carried, notice=signed), 303)

    def page(self, template: str, failure: Failure | None = None, **context: Any) -> Response:
        """Render a page. A `failure` is shown at its top, and sets the status."""
        if isinstance(failure, StoreError):
            raise failure
        signed = self.request.query_params.get("notice")
        notice = signed and self.signer.verified("notice", signed)
        problem = self.explained(failure) if failure else ""
        said = {"notice": notice, "problem": problem}
        return self.render(template, status_of(failure), **said | context)

    def render(self, template: str, status: int, **context: Any) -> Response:
        """Render without the database, unless the template has a form."""
        shared = {"visit": self, "url": self.url, "_": self.say, "settings": self.settings}
        page = self.site.templates.get_template(f"{template}.html")
        unsaid = dict.fromkeys(("notice", "problem", "failures", "working", "undo"))
        return HTMLResponse(page.render(unsaid | shared | context), status)

    def explained(self, failure: Failure) -> str:
        """A recipient is told nothing of the site's workings."""
        if self.person is None or isinstance(failure, UserError):
            text = printable(str(failure))
            if type(failure) is NotHeld:
                text += ". If someone has dealt with it, History says who."
            return text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text
        if isinstance(failure, AdminOnly):
            text = "Only an administrator can release it. If you need it, ask {postmaster}."
            return self.say(text, postmaster=self.postmaster)
        if isinstance(failure, BeingReleased):
            return self.say("This message is being released already.")
        if isinstance(failure, NothingToUndo):
            return self.say("That cannot be undone any longer.")
        if isinstance(failure, NotHeld):
            return self.say("This message is not held for you, or not any longer.")
        return self.say("That could not be done just now. Your mail is safe; try again later.")


class UserError(Failure):
    """A failure whose text was written for the visitor, in their language."""


def json_response(value: object, status: int = 200) -> Response:
    # An address that is not UTF-8 holds surrogates, and this writes them as JSON's escapes.
    body = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(body, status, media_type="application/json")


def status_of(failure: Failure | None) -> int:
    if failure is None:
        return 200
    return next((status for kind, status in _STATUSES if isinstance(failure, kind)), 400)
