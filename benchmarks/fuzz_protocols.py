"""The targets of fuzz.py for the SMTP, milter and spamc parsers.

Each raises if its parser fails other than by refusing the input, or if cutting the input into
other chunks changes the result.
"""

from contextlib import suppress

PIECES = [
    *(
        b"\r\n.\r\n",
        b"FROM:<",
        b"TO:<",
        b" SIZE=",
        b"ADDR=",
        b"IDENT=+",
        b"\n\tby a (b) with ESMTPA",
    ),
    *(b"CHECK SPAMC/1.5\r\n", b"PING SPAMC/1.2\n", b"Content-length: 4\r\n", b"Compress: zlib\n"),
    *(b"{auth_authen}\0", b"i\0", b"<a@b>\0", b"\x004\0\0", b"\xffM<>\0\xffR<a>\0", b"\xffE"),
]


def _cut(data: bytes) -> list[bytes]:
    size = 1 + len(data) % 7
    return [data[start : start + size] for start in range(0, len(data), size)]


def smtp(data: bytes) -> None:
    from spamd.envelope import Envelope
    from spamd.errors import SmtpFailure
    from spamd.frontends.smtp import arguments
    from spamd.frontends.smtp.framing import DataReader
    from spamd.relay import wire

    reader, sent = DataReader(), b"".join(wire.encoded(_cut(data)))
    contents, rests = zip(*map(reader.feed, _cut(sent)), strict=True)
    assert rests[-1] == b"" and set(rests[:-1]) <= {None}
    assert b"".join(contents).replace(b"\r", b"").rstrip() == data.replace(b"\r", b"").rstrip()
    assert sent.count(b"\n") == sent.count(b"\r\n")
    text, envelope = data.decode("utf-8", "surrogateescape"), Envelope(client="192.0.2.1")
    arguments.logged_in(data, envelope)
    arguments.declared_size(text)
    onward: list[str] = []
    with suppress(SmtpFailure):
        onward += arguments.path("FROM", text)
    with suppress(SmtpFailure):
        arguments.apply_xforward(text, envelope)
        onward += envelope.forwarded.values()
    assert not {"\r", "\n", "\0"} & set("".join(onward))


def milter(data: bytes) -> None:
    from kit.milter import options, packet
    from kit.parsers import milter_outcome

    # Mutation seldom gets a length right, so the input is also read as packets between 0xFF bytes.
    packets = b"".join(packet(piece[:1], piece[1:]) for piece in data.split(b"\xff") if piece)
    for stream in (data, options(steps=0x1FFFFF * (len(data) % 2)) + packets):
        outcome = milter_outcome([stream])
        assert milter_outcome(_cut(stream)) == outcome
        for step in outcome:
            if isinstance(step, tuple):
                assert not {"\r", "\n", "\0"} & set(step[0].sender + step[0].parameters)


def spamc(data: bytes) -> None:
    from kit.parsers import spamc_outcome

    for stream in (data, b"TELL SPAMC/1.5\r\n" + data):
        assert spamc_outcome(_cut(stream)) == spamc_outcome([stream])
