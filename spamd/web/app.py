"""Every route, with the way in which its visitors are authenticated."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from spamd.web import (
    account,
    api,
    checking,
    held,
    lessons,
    login,
    overview,
    policy,
    records,
    rescoring,
    rules,
)
from spamd.web.auth import FORM_BYTES, Authenticator, admin, anyone, program, recipient, route
from spamd.web.context import RequestContext, json_response
from spamd.web.guard import Guard
from spamd.web.site import Site

_SELECTION_BYTES = 4 << 20  # the ids of all the messages that one action may take

_ROUTES: list[tuple[str, str, Authenticator, Callable[[RequestContext], Any]]] = [
    ("GET", "/login", anyone, login.form),
    ("POST", "/login", anyone, login.log_in),
    ("POST", "/logout", admin, login.log_out),
    ("GET POST", "/account", admin, account.page),
    ("GET POST", "/", admin, held.listing),
    ("GET POST", "/waves", admin, held.waves),
    ("GET POST", "/deleted", admin, held.deleted),
    ("GET POST", "/rescore", admin, rescoring.page),
    ("GET", "/held.csv", admin, held.export),
    ("GET POST", "/held/{id}", admin, held.message),
    ("GET", "/held/{id}/preview", admin, held.html_preview),
    ("GET", "/held/{id}/original", admin, held.original),
    ("GET POST", "/history", admin, records.history),
    ("GET", "/history.csv", admin, records.export),
    ("GET", "/activity", admin, records.activity),
    ("GET", "/overview", admin, overview.overview),
    ("GET POST", "/check", admin, checking.check),
    ("GET POST", "/policy", admin, policy.admin_page),
    ("GET POST", "/rules", admin, rules.page),
    ("GET POST", "/lessons", admin, lessons.page),
    ("GET POST", "/my/{token}", recipient, held.listing),
    ("GET POST", "/my/{token}/waves", recipient, held.waves),
    ("GET POST", "/my/{token}/deleted", recipient, held.deleted),
    ("GET POST", "/my/{token}/held/{id}", recipient, held.message),
    ("GET", "/my/{token}/held/{id}/preview", recipient, held.html_preview),
    ("GET POST", "/my/{token}/settings", recipient, policy.own_page),
    ("POST", "/api/check", program, api.check),
    ("POST", "/api/train", program, api.train),
    ("GET", "/api/quarantine", program, api.listing),
    ("GET DELETE", "/api/quarantine/{id}", program, api.message),
    ("GET", "/api/quarantine/{id}/original", program, held.original),
    ("POST", "/api/quarantine/{id}/release", program, api.release),
    ("POST", "/api/quarantine/{id}/confirm", program, api.confirm),
    ("POST", "/api/quarantine/{id}/undo", program, api.undo),
]
_LARGER_BODIES: dict[Callable[[RequestContext], Any], int] = {
    checking.check: checking.FORM_BYTES,
    api.check: checking.MESSAGE_BYTES,
    api.train: checking.MESSAGE_BYTES,
    held.listing: _SELECTION_BYTES,
    held.waves: _SELECTION_BYTES,
}


def make_app(site: Site) -> ASGIApp:
    settings = site.settings
    routes: list[BaseRoute] = [
        route(site, *row, _LARGER_BODIES.get(row[-1], FORM_BYTES)) for row in _ROUTES
    ]
    routes.append(Mount("/static", StaticFiles(packages=[("spamd.web", "static")])))
    # A proxy may strip the public address's prefix, or pass it on.
    if prefix := urlsplit(settings.review.public_url or "").path.rstrip("/"):
        with_slash = RedirectResponse(f"{prefix}/")
        pages = Router(routes, redirect_slashes=False)
        routes = [*routes, Route(prefix, with_slash), Mount(prefix, pages)]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _no_route})
    app.router.redirect_slashes = False  # it would name our own address, not the proxy's
    return Guard(app, settings)


async def _no_route(request: Request, error: Exception) -> Response:
    """For an unknown path or method. A program gets JSON, as for any other failure."""
    assert isinstance(error, HTTPException)
    if "/api/" in request.scope["path"]:
        response = json_response({"error": error.detail}, error.status_code)
    else:
        response = PlainTextResponse(error.detail, error.status_code)
    response.headers.update(error.headers or {})
    return response
