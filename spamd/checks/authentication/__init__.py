"""Who sent a message: SPF, DKIM, DMARC and ARC."""

from spamd.checks.authentication import results_header
from spamd.checks.base import Check, Mail


class AuthenticationCheck(Check):
    def gather(self, mail: Mail) -> None:
        hosts = self.settings.auth_hosts
        mail.arrival.authentication = results_header.results(mail.message.head, hosts)
