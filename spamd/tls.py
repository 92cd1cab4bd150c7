"""TLS to the site's own servers: the next hop, and IMAP."""

import ssl
from pathlib import Path


def client_context(ca_file: Path | None) -> ssl.SSLContext:
    """Verifies the chain and the host's name, against `ca_file` or else the system's CAs."""
    context = ssl.create_default_context(cafile=ca_file)
    # From Python 3.13 the default also demands extensions that a CA made with a plain
    # `openssl req -x509` lacks, and a system may trust such a CA too.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context
