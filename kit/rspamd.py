"""A private Rspamd as a milter. It loads no module that uses the network, and has one rule."""

from kit.peers import running
from kit.ports import free_port, listening

TRIGGER, POINTS = "periwinkle", 40

SETTINGS = """\
options {{
  disable_hyperscan = true;
  disable_monitoring = true;
  filters = "regexp";
  url_tld = "{folder}/domains";
  dns {{ nameserver = ["127.0.0.1:{nowhere}"]; }}
}}
logging {{ type = "file"; filename = "{folder}/rspamd.log"; level = "notice"; }}
actions {{ add_header = 6; reject = 10000; }}
modules {{ path = "$PLUGINSDIR/milter_headers.lua"; }}
regexp {{ TRIGGER {{ re = "Subject=/{trigger}/"; score = {points}; }} }}
milter_headers {{
  use = ["x-spamd-result"];
  skip_local = false;
  skip_authenticated = false;
}}
worker "rspamd_proxy" {{
  bind_socket = "127.0.0.1:{port}";
  milter = yes;
  count = 1;
  upstream "local" {{ default = yes; self_scan = yes; }}
}}
"""


class Rspamd:
    """A subject that holds TRIGGER scores POINTS, and any other 0."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.port = folder, free_port()
        self.milter = f"inet:127.0.0.1:{self.port}"
        text = SETTINGS.format(nowhere=free_port(), trigger=TRIGGER, points=POINTS, **vars(self))
        (folder / "domains").write_text("com\norg\n")  # the full list takes seconds to compile
        (folder / "rspamd.conf").write_text(text)

    def running(self):
        command = ["rspamd", "--no-fork", "--insecure", f"--config={self.folder}/rspamd.conf"]
        places = "DBDIR", "RUNDIR", "LOGDIR", "CONFDIR", "LOCAL_CONFDIR"
        command += [f"--var={name}={self.folder}" for name in places]
        return running(command, lambda: listening(self.port))
