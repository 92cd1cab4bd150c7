"""Signing mail with dkimpy, which shares no code with the filter."""

import base64
import hashlib
from functools import cache

import dkim
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as form
from cryptography.hazmat.primitives.asymmetric import ed25519, padding, rsa
from dkim.canonicalization import Relaxed

from kit.dns import txt

FIELDS = (b"from", b"to", b"subject", b"date", b"message-id")
FORMS = [(head, body) for head in (b"simple", b"relaxed") for body in (b"simple", b"relaxed")]


@cache
def _key(selector):
    """The private key as dkimpy takes it, and the DNS record. The selector names the kind."""
    if selector == "ed25519":
        key = ed25519.Ed25519PrivateKey.generate()
        private, public = base64.b64encode(key.private_bytes_raw()), key.public_key()
        data = public.public_bytes_raw()
    else:
        key = rsa.generate_private_key(65537, 2048)
        layout = form.PrivateFormat.TraditionalOpenSSL
        private = key.private_bytes(form.Encoding.PEM, layout, form.NoEncryption())
        info = form.PublicFormat.SubjectPublicKeyInfo
        data = key.public_key().public_bytes(form.Encoding.DER, info)
    return private, f"v=DKIM1; k={selector}; p={base64.b64encode(data).decode()}"


def key_text(selector):
    return _key(selector)[1]


def key_records(domain):
    return [txt(f"{each}._domainkey.{domain}", key_text(each)) for each in ("rsa", "ed25519")]


def signed(raw, domain, selector="rsa", forms=(b"relaxed", b"relaxed"), **options):
    options = {"signature_algorithm": f"{selector}-sha256".encode(), **options}
    options.setdefault("include_headers", FIELDS)
    key = _key(selector)[0]
    return (
        dkim.sign(raw, selector.encode(), domain.encode(), key, canonicalize=forms, **options) + raw
    )


def sealed(raw, domain, results):
    """With a first ARC set, in which `domain` reports these results."""
    report = f"ARC-Authentication-Results: i=1; {domain}; {results}\r\n".encode()
    relaxed = Relaxed.canonicalize_headers
    fields, body = dkim.rfc822_parse(raw)
    body_hash = base64.b64encode(hashlib.sha256(Relaxed.canonicalize_body(body)).digest())
    common = f"i=1; a=rsa-sha256; d={domain}; s=rsa; ".encode()

    def field(name, tags, covered):
        lines = relaxed([*covered, (name, common + tags + b"b=")])
        data = b"".join(b"%b:%b" % (name, value) for name, value in lines).rstrip()
        key = form.load_pem_private_key(_key("rsa")[0], None)
        value = base64.b64encode(key.sign(data, padding.PKCS1v15(), hashes.SHA256()))
        return name, b" " + common + tags + b"b=" + value + b"\r\n"

    tags = b"c=relaxed/relaxed; h=%b; bh=%b; " % (b":".join(FIELDS), body_hash)
    signature = field(b"ARC-Message-Signature", tags, dkim.select_headers(fields, FIELDS))
    seal = field(b"ARC-Seal", b"cv=none; ", [report.split(b":", 1), signature])
    return b":".join(seal) + b":".join(signature) + report + raw
