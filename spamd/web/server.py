"""The review process: the pages and the JSON API on one listening socket."""

import asyncio
import socket
import threading
from contextlib import suppress
from types import FrameType

import uvicorn

from spamd.config import Settings
from spamd.store import Database
from spamd.web.app import make_app
from spamd.web.site import Site

_GRACE_SECONDS = 20


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self._site = site
        self._signalled = asyncio.Event()

    async def main_loop(self) -> None:
        """Renew the Date header each second. Uvicorn's own loop wakes ten times as often, to see
        whether there has been a signal."""
        while not await self.on_tick(0):
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self._signalled.wait()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        asyncio.get_running_loop().call_soon_threadsafe(self._signalled.set)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        stopping = asyncio.to_thread(self._site.sweeps.stop, _GRACE_SECONDS)
        await asyncio.gather(super().shutdown(sockets), stopping)


def run(settings: Settings, listener: socket.socket) -> None:
    """Serve until SIGTERM, and then finish the requests in hand."""
    with Database.open(settings) as database:
        site = Site(database, settings)
        threading.Thread(target=site.warm_up, daemon=True).start()
        config = uvicorn.Config(
            make_app(site),
            log_config=None,
            log_level="warning",
            access_log=False,  # a recipient's URL is their credential
            server_header=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            limit_concurrency=500,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        _Server(config, site).run([listener])
