"""Authentication and CSRF checks for each route. Every route goes through `route`.

An authenticator identifies the visitor before any of the body is read, or raises HTTPException. A
handler may rely on `visit.actor`, on a bounded body and, for a POST, on a valid form token.
"""

import inspect
import logging
from collections.abc import Callable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Message

from spamd import wording
from spamd.errors import Failure, StoreError
from spamd.operations import accounts, signing
from spamd.operations.actor import Actor
from spamd.web.context import RequestContext, json_response, status_of
from spamd.web.site import Site

log = logging.getLogger(__name__)

SESSION_COOKIE = "spamd_session"
BROWSER_COOKIE = "spamd_browser"
FORM_BYTES = 64 << 10
_DATABASE_AWAY = "The database cannot be reached just now. Held mail is safe; try again later."

Authenticator = Callable[[RequestContext], None]


def anyone(visit: RequestContext) -> None:
    visit.credential = visit.request.cookies.get(BROWSER_COOKIE, "")


def admin(visit: RequestContext) -> None:
    session = visit.request.cookies.get(SESSION_COOKIE, "")
    actor = accounts.session_actor(visit.database, session) if session else None
    if actor is None:
        query = visit.request.url.query
        wanted = "" if visit.path == "logout" else visit.path + (query and f"?{query}")
        raise HTTPException(303, "Log in first.", {"Location": visit.url("login", next=wanted)})
    visit.actor, visit.credential = actor, session


def recipient(visit: RequestContext) -> None:
    visit.person = ""  # until the link has been checked
    if visit.query("lang") in wording.LANGUAGES:
        visit.language = visit.kept["lang"] = visit.query("lang")
    else:
        accepted = visit.request.headers.get("accept-language", "").lower().split(",")
        # Browsers list the languages in the order in which they prefer them.
        wanted = [
            *(each.strip().partition(";")[0].partition("-")[0] for each in accepted),
            visit.settings.digest.language,
        ]
        visit.language = next((each for each in wanted if each in wording.LANGUAGES), "en")
    token = visit.request.path_params["token"]
    mailbox = visit.signer.verified(signing.RECIPIENT, token)
    if not mailbox:
        problem = "This link has expired or is incomplete. Use the one in your latest digest."
        raise HTTPException(403, visit.say(problem))
    visit.actor, visit.person = Actor.recipient(mailbox), mailbox
    visit.credential, visit.home = token, f"{visit.root}my/{token}"


def program(visit: RequestContext) -> None:
    scheme, _, token = visit.request.headers.get("authorization", "").partition(" ")
    actor = scheme.lower() == "bearer" and accounts.token_actor(visit.database, token.strip())
    if not actor:
        advice = "send a token from `spamd-filter token add` as `Authorization: Bearer TOKEN`"
        raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})
    visit.actor = actor


def route(
    site: Site,
    methods: str,
    path: str,
    authenticate: Authenticator,
    handler: Callable[[RequestContext], Any],
    limit: int,
) -> Route:
    async def endpoint(request: Request) -> Response:
        visit = RequestContext(site, request, path)
        try:
            await run_in_threadpool(authenticate, visit)
            if visit.posted or request.method == "DELETE":
                await _receive(visit, authenticate, limit)
            if inspect.iscoroutinefunction(handler):
                response: Response = await handler(visit)
            else:
                response = await run_in_threadpool(handler, visit)
        except ClientDisconnect:
            response = Response(status_code=400)
        except HTTPException as refusal:
            response = _refusal(visit, authenticate, refusal.status_code, refusal.detail)
            response.headers.update(refusal.headers or {})
        except StoreError as error:
            log.error("review: %s", error)
            response = _refusal(visit, authenticate, 503, visit.say(_DATABASE_AWAY))
        except Failure as failure:
            problem = str(failure) if authenticate is program else visit.explained(failure)
            response = _refusal(visit, authenticate, status_of(failure), problem)
        finally:
            await visit.form.close()
        return response

    return Route(path, endpoint, methods=methods.split())


async def _receive(visit: RequestContext, authenticate: Authenticator, limit: int) -> None:
    request, received = visit.request, 0
    too_large = HTTPException(413, f"A request here may be at most {limit >> 10:,} KiB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise too_large
        return message

    bounded = Request(request.scope, receive)
    if authenticate is program:  # no browser sends a token unasked, so this needs no form token
        visit.body = await bounded.body()
        return
    visit.form = await bounded.form(max_files=1, max_fields=2000, max_part_size=limit)
    expected = await run_in_threadpool(visit.csrf)
    foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if foreign or not visit.credential or not signing.same(visit.field("csrf"), expected):
        raise HTTPException(
            403, visit.say("This form is out of date. Reload the page and try again.")
        )


def _refusal(
    visit: RequestContext, authenticate: Authenticator, status: int, problem: str
) -> Response:
    if authenticate is program:
        return json_response({"error": problem}, status)
    return visit.render("error", status, reason=problem)
