"""A private Postfix on loopback, which delivers everything to one test server. Needs root."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

from kit.client import Client
from kit.ports import free_port, wait_for
from kit.server import Server

PASSWORD = "secret"
SERVICES = """\
smtp unix - - n - - smtp -o smtp_line_length_limit=0
lmtp unix - - n - - lmtp
cleanup unix n - n - 0 cleanup
pickup unix n - n 60 1 pickup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n - 0 flush
proxymap unix - - n - - proxymap
showq unix n - n - - showq
error unix - - n - - error
retry unix - - n - - error
anvil unix - - n - 1 anvil
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix(Server):
    """Unfiltered at first: `port` stands for port 25. Change it with `postconf`, then `start`."""

    def __init__(self, folder, inbox_port):
        super().__init__(folder / "mail.log")
        self.folder, self.etc = folder, folder / "etc"
        self.port = free_port()
        self.service = f"127.0.0.1:{self.port}"
        for name in ("etc", "spool", "data"):
            (folder / name).mkdir(parents=True)
        shutil.chown(folder / "data", "postfix")
        main = {
            "compatibility_level": "3.6",
            "queue_directory": folder / "spool",
            "data_directory": folder / "data",
            "maillog_file": self.log_path,
            "maillog_file_prefixes": folder,
            "myhostname": "mx.test",
            "inet_interfaces": "127.0.0.1",
            "inet_protocols": "ipv4",
            "mynetworks": "127.0.0.0/8",
            "mydestination": "",
            "alias_maps": "",
            "alias_database": "",
            "local_recipient_maps": "",
            "local_header_rewrite_clients": "",
            "default_transport": f"smtp:[127.0.0.1]:{inbox_port}",
            "relay_transport": "$default_transport",
            "local_transport": "$default_transport",
            "virtual_transport": "$default_transport",
            "smtp_dns_support_level": "disabled",
            "smtpd_peername_lookup": "no",
            "in_flow_delay": "0",
        }
        (self.etc / "main.cf").write_text("".join(f"{k} = {v}\n" for k, v in main.items()))
        (self.etc / "master.cf").write_text(f"{self.service} inet n - n - - smtpd\n{SERVICES}")

    def run(self, program, *args):
        command = [f"/usr/sbin/{program}", "-c", self.etc, *args]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr + self.log()
        return done.stdout

    def postconf(self, *args):
        return self.run("postconf", *args)

    def add_submission(self, *logins):
        """A service that takes mail only after a login, by Cyrus SASL. A login is an address."""
        self.submission_port = free_port()
        self.submission = f"127.0.0.1:{self.submission_port}"
        sasl = self.etc / "sasl"
        sasl.mkdir()
        users = sasl / "sasldb2"
        (sasl / "smtpd.conf").write_text(
            f"pwcheck_method: auxprop\nauxprop_plugin: sasldb\nsasldb_path: {users}\n"
            "mech_list: PLAIN\n"
        )
        for login in logins:
            user, _, realm = login.partition("@")
            command = ["/usr/sbin/saslpasswd2", "-p", "-c", "-f", users, "-u", realm, user]
            subprocess.run(command, input=PASSWORD, text=True, check=True)
        shutil.chown(users, "postfix")
        self.postconf(f"cyrus_sasl_config_path={sasl}")
        with (self.etc / "master.cf").open("a") as master:
            master.write(
                f"{self.submission} inet n - n - - smtpd\n"
                "  -o syslog_name=postfix/submission\n"
                "  -o smtpd_sasl_auth_enable=yes\n"
                "  -o smtpd_client_restrictions=permit_sasl_authenticated,reject\n"
            )
        return self

    def submit(self, login, raw, *envelope, **options):
        """Send a message by the service of `add_submission`. Returns the final reply."""
        secret = base64.b64encode(f"\0{login}\0{PASSWORD}".encode()).decode()
        with Client(self.submission_port) as client:
            reply = client.say(f"AUTH PLAIN {secret}")
            assert reply.startswith("235"), reply + self.log()
            return client.send(raw, *envelope, **options)

    def start(self):
        self.run("postfix", "check")
        master = Path(self.postconf("-h", "daemon_directory").strip()) / "master"
        return self.launch([master, "-c", self.etc], self.port)

    def queue(self):
        return [json.loads(line) for line in self.run("postqueue", "-j").splitlines()]

    def flush(self):
        self.run("postqueue", "-f")

    def wait_until_empty(self, seconds=120):
        # Twice, since a listing can miss a message as it moves between queues.
        wait_for(lambda: not self.queue() and not self.queue(), seconds, "an empty queue")

    def send(self, raw, *envelope, **options):
        with Client(self.port) as client:
            return client.send(raw, *envelope, **options)
