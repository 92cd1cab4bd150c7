"""A private Dovecot 2.3 on loopback, with IMAP and LMTP. Needs root."""

import imaplib
import shutil

from kit.ports import free_port
from kit.server import Server

PASSWORD = "secret"
USERS = ("bo@example.com", "cy@example.com", "di@example.com")
MAIL_USER = "nobody"  # owns the mailboxes, and runs the Sieve scripts

SETTINGS = """\
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/dovecot.log
hostname = mailbox.test
listen = 127.0.0.1
protocols = imap lmtp
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
mail_location = maildir:~/Maildir
mail_fsync = never
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = passwd-file
  args = {folder}/users
  default_fields = uid={user} gid=nogroup home={folder}/mail/%u
}}
namespace inbox {{
  inbox = yes
  mailbox Junk {{
    special_use = \\Junk
    auto = create
  }}
  mailbox Trash {{
    special_use = \\Trash
    auto = create
  }}
}}
service imap-login {{
  inet_listener imap {{
    port = {imap_port}
  }}
  inet_listener imaps {{
    port = {imaps_port}
  }}
}}
service lmtp {{
  inet_listener lmtp {{
    port = {lmtp_port}
  }}
}}
"""


class Dovecot(Server):
    """Add to its settings with `configure`, then `start`. Everyone's password is PASSWORD.

    With a trustme `certificate`, `imap_port` offers STARTTLS and `imaps_port` speaks TLS.
    """

    def __init__(self, folder, users=USERS, certificate=None):
        super().__init__(folder / "dovecot.log")
        self.folder = folder
        self.config_path = folder / "dovecot.conf"
        self.imap_port, self.lmtp_port = free_port(), free_port()
        self.imaps_port = free_port() if certificate else 0
        self.lmtp_socket = folder / "run" / "lmtp"
        (folder / "mail").mkdir(parents=True)
        shutil.chown(folder / "mail", MAIL_USER)
        (folder / "users").write_text("".join(f"{u}:{{PLAIN}}{PASSWORD}::::::\n" for u in users))
        self.configure(SETTINGS.format(user=MAIL_USER, **vars(self)))
        if certificate:
            pem = folder / "tls.pem"
            certificate.private_key_and_cert_chain_pem.write_to_path(pem)
            self.configure(f"ssl = yes\nssl_cert = <{pem}\nssl_key = <{pem}")

    def configure(self, text):
        with self.config_path.open("a") as settings:
            settings.write(text + "\n")
        return self

    def start(self):
        return self.launch(["/usr/sbin/dovecot", "-F", "-c", self.config_path], self.imap_port)

    def imap(self, user=USERS[0]):
        """A logged-in client, to use in `with`."""
        client = imaplib.IMAP4("127.0.0.1", self.imap_port, timeout=60)
        client.login(user, PASSWORD)
        return client

    def messages(self, user=USERS[0], mailbox="INBOX"):
        """What an IMAP client finds in a mailbox, oldest first."""
        with self.imap(user) as client:
            if client.select(mailbox, readonly=True)[1] == [b"0"]:
                return []
            parts = client.fetch("1:*", "(BODY.PEEK[])")[1]
        return [part[1] for part in parts if isinstance(part, tuple)]
