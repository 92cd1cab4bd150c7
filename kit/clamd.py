"""A private clamd that knows one signature, which is our own."""

from kit.ports import free_port
from kit.server import Server

VIRUS = b"This harmless sentence stands in for a virus in the tests of spamd-filter."
VIRUS_NAME = "Test.SpamdFilter"

SETTINGS = """\
Foreground yes
DatabaseDirectory {folder}/signatures
TemporaryDirectory {folder}
LogFile {folder}/clamd.log
LocalSocket {folder}/clamd.sock
LocalSocketMode 666
TCPSocket {port}
TCPAddr 127.0.0.1
StreamMaxLength {stream_mb}M
"""


class Clamd(Server):
    """`socket` and `address` are two values for the setting clamav.socket. It may be restarted."""

    def __init__(self, folder, stream_mb=25):
        super().__init__(folder / "clamd.log")
        self.folder, self.port = folder, free_port()
        self.socket, self.address = f"{folder}/clamd.sock", f"127.0.0.1:{self.port}"
        (folder / "signatures").mkdir(parents=True)
        (folder / "signatures/test.ndb").write_text(f"{VIRUS_NAME}:0:*:{VIRUS.hex()}\n")
        settings = SETTINGS.format(folder=folder, port=self.port, stream_mb=stream_mb)
        (folder / "clamd.conf").write_text(settings)

    def start(self):
        command = ["/usr/sbin/clamd", f"--config-file={self.folder}/clamd.conf"]
        return self.launch(command, self.port)
