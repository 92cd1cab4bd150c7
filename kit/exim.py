"""Debian's Exim with content scanning, which takes one SMTP session on its standard input.

Its package conflicts with Postfix's, so the first use unpacks it into the checkout's .tools/ with
`apt-get download`, and nothing is installed. Needs root.
"""

import os
import subprocess
import tempfile
from pathlib import Path

HOME = Path(__file__).parents[1] / ".tools" / "exim"
# With the libraries that Postfix does not bring, and one that stands in for Exim's account.
PACKAGES = (
    "exim4-daemon-heavy",
    "libgnutls-dane0",
    "libidn12",
    "libmariadb3",
    "libnss-wrapper",
    "libspf2-2",
    "libunbound8",
    "libevent-2.1-7",
)

SETTINGS = """\
primary_hostname = exim.test
spool_directory = {folder}/spool
log_file_path = {folder}/spool/%s.log
keep_environment =
queue_only
spamd_address = {spamd_address}
acl_smtp_rcpt = accept
acl_smtp_data = check_data

begin acl
check_data:
{acl}
"""


def _unpack():
    HOME.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=HOME.parent) as work:
        done = subprocess.run(["apt-get", "download", *PACKAGES], cwd=work, capture_output=True)
        assert done.returncode == 0, done.stderr
        for package in Path(work).glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, f"{work}/root"], check=True)
        Path(work, "root").rename(HOME)


class Exim:
    """Queues what it accepts, and delivers nothing."""

    def __init__(self, folder, spamd_address, acl):
        if not HOME.exists():
            _unpack()
        self.folder = folder
        (folder / "spool").mkdir(parents=True)
        os.chown(folder / "spool", 65534, 65534)
        (folder / "exim.conf").write_text(
            SETTINGS.format(folder=folder, spamd_address=spamd_address, acl=acl)
        )
        (folder / "passwd").write_text(
            "root:x:0:0::/:/bin/sh\nDebian-exim:x:65534:65534::/:/bin/sh\n"
        )
        (folder / "group").write_text("root:x:0:\nDebian-exim:x:65534:\n")

    def _run(self, *args, input=b""):
        libraries = {str(path.parent) for path in HOME.glob("usr/lib/**/lib*.so*")}
        env = {
            "LD_LIBRARY_PATH": ":".join(libraries),
            "LD_PRELOAD": "libnss_wrapper.so",
            "NSS_WRAPPER_PASSWD": self.folder / "passwd",
            "NSS_WRAPPER_GROUP": self.folder / "group",
        }
        command = [HOME / "usr/sbin/exim4", "-C", self.folder / "exim.conf", *args]
        done = subprocess.run(command, input=input, env=env, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    def send(self, raw, sender="ann@example.org", recipient="bo@example.com"):
        """The reply to the message."""
        opening = f"HELO test\r\nMAIL FROM:<{sender}>\r\nRCPT TO:<{recipient}>\r\nDATA\r\n"
        return self._run("-bs", input=opening.encode() + raw + b".\r\nQUIT\r\n").splitlines()[-2]

    def queued(self, reply):
        """The message that this reply accepted."""
        return self._run("-Mvc", reply.partition("id=")[2])
