"""A resolver on loopback that knows no name at all, or that has stopped answering."""

import socket
import threading

NXDOMAIN, SERVFAIL = 3, 2


class StubResolver:
    """Answers each query with `code` at once, or not at all while that is None."""

    def __init__(self, code=NXDOMAIN):
        self.code = code
        self.queries = 0
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._socket.getsockname()[1]}"
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        while True:
            query, client = self._socket.recvfrom(4096)
            self.queries += 1
            if (code := self.code) is not None:
                question = query[12 : query.find(b"\0", 12) + 5]
                head = query[:2] + bytes([0x81, 0x80 | code, 0, 1, 0, 0, 0, 0, 0, 0])
                self._socket.sendto(head + question, client)
