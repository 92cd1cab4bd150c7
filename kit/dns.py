"""Real DNS servers on loopback: unbound with records of our own, and rbldnsd behind it."""

import subprocess

from kit.ports import free_port, wait_for
from kit.server import Server

_UNBOUND = """\
server:
  interface: 127.0.0.1@{port}
  do-ip6: no
  do-daemonize: no
  do-not-query-localhost: no
  outgoing-interface: 127.0.0.1
  username: ""
  chroot: ""
  directory: "{folder}"
  pidfile: ""
  logfile: "{log}"
  log-queries: yes
  module-config: "iterator"
  qname-minimisation: no
  local-zone: "." static
  local-zone: "test." nodefault
  local-zone: "2.0.192.in-addr.arpa." nodefault
  local-data: ". {ttl} SOA ns.invalid. admin.invalid. 1 1 1 1 {ttl}"
"""


def txt(name, text):
    """A TXT record, in strings that are short enough."""
    return f"{name} TXT " + " ".join(f'"{text[n : n + 255]}"' for n in range(0, len(text), 255))


class Unbound(Server):
    """Any name outside `records` does not exist, and no query leaves loopback.

    Queries under a `silent` name get no answer, and those under a `refused` name an error.
    """

    def __init__(self, folder, records=(), lists=None, silent=(), refused=(), ttl=300):
        super().__init__(folder / "unbound.log")
        self.folder, self.port = folder, free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.configure(records, lists, silent, refused, ttl)

    def configure(self, records=(), lists=None, silent=(), refused=(), ttl=300):
        lines = [_UNBOUND.format(port=self.port, folder=self.folder, log=self.log_path, ttl=ttl)]
        for record in records:
            name, rest = record.split(" ", 1)
            lines.append(f"  local-data: '{name}. {ttl} {rest}'")
        lines += [f'  local-zone: "{name}." deny' for name in silent]
        lines += [f'  local-zone: "{name}." always_refuse' for name in refused]
        zones = lists.zones if lists else ()
        lines += [f'  local-zone: "{zone}." transparent' for zone in zones]
        for zone in zones:
            lines.append(f'stub-zone:\n  name: "{zone}."\n  stub-addr: 127.0.0.1@{lists.port}')
        # Should a query ever get past the zones above, it goes to a closed port.
        lines.append(f'forward-zone:\n  name: "."\n  forward-addr: 127.0.0.1@{free_port()}')
        (self.folder / "unbound.conf").write_text("\n".join(lines) + "\n")
        return self

    def start(self):
        return self.launch(["/usr/sbin/unbound", "-c", self.folder / "unbound.conf"], self.port)

    def queries(self):
        """The names asked for so far."""
        lines = (line.split() for line in self.log().splitlines() if line.endswith(" IN"))
        return [words[-3].rstrip(".") for words in lines]


class Rbldnsd(Server):
    """`zones` gives the lines of each zone's data sets by their type, such as "ip4set"."""

    def __init__(self, folder, zones):
        super().__init__(folder / "rbldnsd.log")
        self.folder, self.zones, self.port = folder, zones, free_port()

    def start(self):
        soa = "$SOA 300 ns.invalid admin.invalid 1 1h 1h 1w 300"
        sets = []
        for zone, by_type in self.zones.items():
            for kind, lines in by_type.items():
                (self.folder / f"{zone}.{kind}").write_text("\n".join([soa, *lines, ""]))
                sets.append(f"{zone}:{kind}:{zone}.{kind}")
        options = ["-n", "-u", "nobody", "-w", self.folder, "-b", f"127.0.0.1/{self.port}"]
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                ["/usr/sbin/rbldnsd", *options, *sets], stdout=log, stderr=log
            )
        wait_for(lambda: "started" in self.log() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log()
        return self
