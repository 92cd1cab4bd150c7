"""DKIM's two kinds of public key: RSA, and Ed25519 (RFC 8463)."""

import hashlib
from collections.abc import Callable

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_der_public_key


def load(kind: str, data: bytes) -> tuple[Callable[[bytes, bytes], bool], int]:
    """A function that verifies a signature over data, and the key's bits. Raises ValueError."""
    try:
        if kind == "ed25519":
            key: object = Ed25519PublicKey.from_public_bytes(data)
        elif kind != "rsa" or not isinstance(key := load_der_public_key(data), RSAPublicKey):
            raise ValueError("not a key of its kind")
    except UnsupportedAlgorithm as error:
        raise ValueError(error) from error

    def verifies(signature: bytes, signed: bytes) -> bool:
        try:
            if isinstance(key, RSAPublicKey):
                key.verify(signature, signed, PKCS1v15(), SHA256())
            else:
                assert isinstance(key, Ed25519PublicKey)
                key.verify(signature, hashlib.sha256(signed).digest())
        except (InvalidSignature, ValueError):
            return False
        return True

    return verifies, key.key_size if isinstance(key, RSAPublicKey) else 256
