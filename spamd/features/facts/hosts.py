"""What kind of place a host name stands for."""

from enum import Enum, auto
from functools import lru_cache
from ipaddress import ip_address, ip_network

from spamd import domains


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


# Names under these cost next to nothing, and few of those in mail belong to anyone honest.
_ABUSED_ENDINGS = _set("""
    accountant autos baby bar beauty best bid boats bond buzz cam casa cf cfd christmas click
    country cricket cyou date download faith fit forum fun ga gdn gq guru hair help homes icu lat
    life live loan lol makeup men ml mom monster motorcycles online pics pw quest racing rest
    review sbs shop site skin space store stream su tk today top uno vip wang website win work
    world xin xyz yachts sa.com za.com ru.com my.id biz.id web.id
""")
_SHORTENERS = _set("""
    bit.ly bit.do bitly.ws buff.ly clck.ru cutt.ly cutt.us goo.gl goo.su inx.lv is.gd v.gd ow.ly
    qrco.de rb.gy rebrand.ly reurl.cc s.id shorturl.at short.gy surl.li t.cn t.co t.ly tiny.cc
    tinyurl.com u.to urlz.fr vk.cc x.gd dwz.cn page.link
""")
# Anyone can put a page here within a minute, under a name that filters trust.
_FREE_HOSTING = _set("""
    000webhostapp.com appspot.com azurewebsites.net backblazeb2.com blogspot.com cloudapp.azure.com
    cloudflare-ipfs.com cloudfunctions.net cloudwaysapps.com core.windows.net ddns.net
    digitaloceanspaces.com duckdns.org dweb.link firebaseapp.com firebasestorage.googleapis.com
    fleek.co glitch.me godaddysites.com host.secureserver.net ipfs.io linodeobjects.com
    netlify.app ngrok-free.app ngrok.io on.aws onrender.com pages.dev r2.dev repl.co run.app
    script.google.com storage.googleapis.com surge.sh telegra.ph translate.goog trycloudflare.com
    vercel.app w3s.link web.app webflow.io weebly.com weeblysite.com wixsite.com workers.dev
    mybluehost.me
""")
# Services that send their customers' mail and count its clicks, and gateways that check links.
_TRACKERS = _set("""
    acemlna.com activehosted.com awstrack.me aweber.com beehiiv.com brevo.com campaign-archive.com
    cmail19.com cmail20.com constantcontact.com convertkit-mail.com convertkit-mail2.com
    createsend1.com customeriomail.com eloqua.com emlnk.com exacttarget.com exct.net govdelivery.com
    hubspotlinks.com hubspotemail.net klclick.com klclick1.com klclick2.com klclick3.com
    list-manage.com mailchi.mp mailerlite.com mailgun.org mailjet.com mandrillapp.com mjt.lu
    mlsend.com pardot.com pstmrk.it resend-links.com rs6.net sendgrid.net sendibm1.com sendibm3.com
    sendibt2.com sendibt3.com soundestlink.com sparkpostmail.com substack.com
    cudasvc.com mimecast.com mimecastprotect.com protection.outlook.com proofpoint.com
    urldefense.com
""")


_PRIVATE = [ip_network(n) for n in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "0.0.0.0/8")]


class Kind(Enum):
    ORDINARY = auto()
    ADDRESS = auto()  # an IP address on the internet
    ABUSED_ENDING = auto()
    SHORTENER = auto()
    FREE_HOSTING = auto()
    TRACKER = auto()


_KINDS = {
    **dict.fromkeys(_ABUSED_ENDINGS, Kind.ABUSED_ENDING),
    **dict.fromkeys(_SHORTENERS, Kind.SHORTENER),
    **dict.fromkeys(_FREE_HOSTING, Kind.FREE_HOSTING),
    **dict.fromkeys(_TRACKERS, Kind.TRACKER),
}


@lru_cache(maxsize=8192)
def kind_of(host: str) -> Kind:
    if host[-1:].isdigit() or host.endswith("]"):
        return Kind.ADDRESS if _is_public(host) else Kind.ORDINARY
    return next(filter(None, map(_KINDS.get, domains.with_parents(host))), Kind.ORDINARY)


def _is_public(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host.isdigit() and len(host) > 7  # browsers take one large number too
    return not (address.is_loopback or any(address in network for network in _PRIVATE))


def is_usual_ending(ending: str) -> bool:
    """Whether a large firm would hold its name under this ending: .com, .net or a country's."""
    national = len(ending.rpartition(".")[2]) == 2
    return ending in ("com", "net") or (national and ending not in _ABUSED_ENDINGS)
