"""What every request passes first, and the headers that every response gets."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spamd.config import Settings

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # a recipient's URL is their credential
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "X-Robots-Tag": "noindex",
}
_WRONG_HOST = "These pages are not served under that host name. Set review.public_url to use it.\n"


def host_name(authority: str) -> str:
    try:
        return (urlsplit(f"//{authority}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def public_host(settings: Settings) -> str:
    return host_name(urlsplit(settings.review.public_url or "").netloc)


class Guard:
    """Refuses unknown host names, through which another site could reach a private address."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        listening = settings.review.listen.host.lower() if settings.review.listen else ""
        self._names = {"localhost", listening, public_host(settings)} - {""}
        self._any_address = listening in ("0.0.0.0", "::")

    def _is_ours(self, name: str) -> bool:
        try:
            return name in self._names or ip_address(name).is_loopback or self._any_address
        except ValueError:
            return False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        ours = self._is_ours(host_name(Headers(scope=scope).get("host", "")))
        await (self._app if ours else PlainTextResponse(_WRONG_HOST, 400))(
            scope, receive, send_guarded
        )
