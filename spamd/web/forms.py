"""Pages that take their own forms."""

from collections.abc import Callable
from typing import Any

from starlette.responses import Response

from spamd.errors import Failure
from spamd.web.context import RequestContext


def form_page(
    name: str,
    change: Callable[[RequestContext], str],
    context: Callable[[RequestContext], dict[str, Any]],
    path: str,
) -> Callable[[RequestContext], Response]:
    """`change` makes the change and returns what to say. A refused form comes back as typed."""

    def handler(visit: RequestContext) -> Response:
        failure = None
        if visit.posted:
            try:
                return visit.redirect(path, change(visit))
            except Failure as error:
                failure = error
        return visit.page(name, failure, **context(visit))

    return handler
