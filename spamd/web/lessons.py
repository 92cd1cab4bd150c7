"""The page of people's lessons that wait for the admin."""

from starlette.responses import Response

from spamd.web.context import RequestContext


def page(visit: RequestContext) -> Response:
    return visit.redirect()
