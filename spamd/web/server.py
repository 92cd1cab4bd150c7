"""The review process: the pages and the JSON API on one listening socket."""

import socket
import threading

import uvicorn

from spamd.config import Settings
from spamd.store import Database
from spamd.web.app import make_app
from spamd.web.site import Site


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
            timeout_graceful_shutdown=20,
        )
        uvicorn.Server(config).run([listener])
