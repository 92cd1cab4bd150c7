"""The page on which an admin switches their own second factor on or off."""

from typing import Any

import pyotp
from markupsafe import Markup

from spamd.errors import Failure
from spamd.operations.accounts import Accounts
from spamd.web.context import RequestContext
from spamd.web.forms import form_page
from spamd.web.guard import public_host

_OFFER_SECONDS = 1800


def _offered(visit: RequestContext) -> str | None:
    """The secret that this session's form was showing, which the app may have by now."""
    return visit.signer.verified(f"totp {visit.credential}", visit.field("offer"))


def _change(visit: RequestContext) -> str:
    accounts = Accounts(visit.database, visit.actor)
    proof = visit.field("password"), visit.field("code"), visit.credential
    if visit.field("do") == "stop":
        accounts.stop_totp(*proof)
        return "The second factor is off."
    if not (secret := _offered(visit)):
        raise Failure("that key has expired; give your app the new one below")
    accounts.start_totp(secret, *proof)
    return "The second factor is on. Your other sessions have ended."


def _context(visit: RequestContext) -> dict[str, Any]:
    if Accounts(visit.database, visit.actor).has_totp():
        return {"secret": None}
    import zxingcpp

    secret = _offered(visit) or pyotp.random_base32()
    issuer = public_host(visit.settings) or "spamd-filter"
    uri = pyotp.TOTP(secret).provisioning_uri(visit.actor.name, issuer_name=issuer)
    svg = zxingcpp.create_barcode(uri, zxingcpp.BarcodeFormat.QRCode).to_svg(scale=4)
    return {
        "secret": secret,
        "offer": visit.signer.sign(f"totp {visit.credential}", secret, _OFFER_SECONDS),
        "qr_code": Markup(svg[svg.index("<svg") :]),
    }


page = form_page("account", _change, _context, "account")
