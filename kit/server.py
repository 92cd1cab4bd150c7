"""What the private mail servers share: a process in the foreground, and its log."""

import subprocess

from kit.ports import listening, wait_for


class Server:
    def __init__(self, log_path):
        self.log_path = log_path
        self.process = None

    def launch(self, command, port):
        """Returns once the server listens on that port."""
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        wait_for(lambda: listening(port) or self.process.poll() is not None)
        assert self.process.poll() is None, self.log()
        return self

    def stop(self):
        if self.process is not None:
            self.process.terminate()
            self.process.wait()
            self.process = None

    def log(self):
        return self.log_path.read_text(errors="replace") if self.log_path.exists() else ""
