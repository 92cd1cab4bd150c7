"""Domains whose mail is written by strangers, so that the domain says nothing about a sender."""

from spamd import domains

_MAILBOX_PROVIDERS = """
    gmail.com googlemail.com msn.com icloud.com me.com mac.com ymail.com rocketmail.com aim.com
    proton.me protonmail.com protonmail.ch pm.me tutanota.com tuta.io tuta.com fastmail.com
    fastmail.fm hey.com zoho.com zohomail.com zohomail.eu mail.com email.com usa.com post.com
    consultant.com duck.com hushmail.com mailfence.com comcast.net att.net verizon.net cox.net
    sbcglobal.net bellsouth.net charter.net earthlink.net btinternet.com sky.com virginmedia.com
    bigpond.com shaw.ca rogers.com web.de t-online.de freenet.de posteo.de mailbox.org arcor.de
    mail.de bluewin.ch orange.fr wanadoo.fr free.fr sfr.fr laposte.net libero.it virgilio.it
    alice.it tiscali.it tim.it ziggo.nl kpnmail.nl xs4all.nl telenet.be skynet.be telefonica.net
    sapo.pt uol.com.br bol.com.br terra.com.br ig.com.br seznam.cz wp.pl o2.pl onet.pl interia.pl
    mail.ru bk.ru inbox.ru list.ru internet.ru ya.ru rambler.ru ukr.net qq.com foxmail.com 163.com
    126.com yeah.net 139.com 189.cn sina.com sina.cn sohu.com aliyun.com 21cn.com tom.com naver.com
    daum.net hanmail.net kakao.com nate.com docomo.ne.jp ezweb.ne.jp au.com softbank.ne.jp
    nifty.com biglobe.ne.jp ocn.ne.jp rediffmail.com
"""
# These have a domain in many countries, such as yahoo.co.jp and hotmail.fr.
_WORLDWIDE_NAMES = frozenset(("yahoo", "hotmail", "outlook", "live", "gmx", "yandex", "aol"))
# Payment requests, signing, file sharing, forms and invitations.
_CARRIERS = """
    paypal.com paypal.de paypal.co.uk paypal.fr venmo.com squareup.com stripe.com intuit.com
    xero.com waveapps.com freshbooks.com bill.com zohoinvoice.com docusign.net docusign.com
    hellosign.com adobesign.com echosign.com pandadoc.net pandadoc.com signnow.com dropbox.com
    dropboxmail.com box.com wetransfer.com sharefile.com sharepointonline.com google.com
    googlegroups.com onmicrosoft.com canva.com notion.so calendly.com eventbrite.com
    surveymonkey.com typeform.com jotform.com zoom.us facebookmail.com linkedin.com booking.com
    ebay.com youtube.com sharepoint.com azure.com amazonaws.com sendgrid.com
"""
_MAILBOX_DOMAINS = frozenset(_MAILBOX_PROVIDERS.split())
_CARRIER_DOMAINS = frozenset(_CARRIERS.split())


def gives_mailboxes(domain: str) -> bool:
    """Whether anyone can get an address at this domain."""
    owner = domains.registered(domain)
    name, _, suffix = owner.partition(".")
    national = suffix in ("com", "net") or len(suffix.rpartition(".")[2]) == 2
    return owner in _MAILBOX_DOMAINS or (national and name in _WORLDWIDE_NAMES)


def carries_strangers_text(domain: str) -> bool:
    """Whether anyone can have this service send their words under its own name."""
    return domains.registered(domain) in _CARRIER_DOMAINS


def sender_name(address: str) -> str:
    """Who sent mail from this address, if it was authenticated: a domain, or the whole address."""
    domain = domains.of_address(address)
    if gives_mailboxes(domain) or carries_strangers_text(domain):
        return f"{address.rpartition('@')[0].lower()}@{domain}"
    return domains.registered(domain)
