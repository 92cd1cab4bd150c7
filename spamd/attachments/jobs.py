"""What a decoder process is asked, and how the question and its answers are framed.

Each frame is four bytes of length and then MessagePack. A decoder sends an empty frame when it is
ready, and answers a job with `Extracted` records as it finds them, and then an empty frame.
"""

from msgspec import Struct, msgpack

LENGTH_BYTES = 4
_ENCODER = msgpack.Encoder()


class Job(Struct, frozen=True):
    name: str
    content_type: str
    kind: str  # as far as its first bytes tell
    content: memoryview  # as it stands in the message
    encoding: bytes
    in_body: bool  # the message's text holds this part's already
    dangerous: frozenset[str]
    search_only: bool = False  # look for dangerous files, under wider limits, and read no documents


def frame(value: object = None) -> bytearray:
    framed = bytearray(LENGTH_BYTES)
    if value is not None:  # in place, since a file may have many megabytes
        _ENCODER.encode_into(value, framed, LENGTH_BYTES)
        framed[:LENGTH_BYTES] = (len(framed) - LENGTH_BYTES).to_bytes(LENGTH_BYTES)
    return framed
