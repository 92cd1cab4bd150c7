"""A load generator and a next hop, both as cheap as Python allows, and a meter of processes."""

import asyncio
import statistics
import struct
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import psutil
import uvloop

from spamd.message import headers
from spamd.relay import wire

HOST = "127.0.0.1"
INBOX_PORT = 10026
CONNECTIONS = 8
_queue_ids = count(1)

# Sends each message of the iterator to the port, calling back when it has been answered.
Speaker = Callable[[int, Iterator[bytes], Callable[[float], None]], Awaitable[None]]


class Addressed(bytes):
    """A message that `smtp` and `rspamd` send with an envelope sender and a client of its own."""

    sender: bytes
    client: bytes

    @classmethod
    def of(cls, message: bytes, sender: bytes, client: bytes) -> "Addressed":
        addressed = cls(message)
        addressed.sender, addressed.client = sender, client
        return addressed


def tree(pids: Iterable[int]) -> list[psutil.Process]:
    roots = [psutil.Process(pid) for pid in pids]
    return roots + [child for root in roots for child in root.children(recursive=True)]


def cpu_seconds(pids: Iterable[int]) -> float:
    """User and system time of the processes and their descendants, ended ones included."""
    total = 0.0
    for process in tree(pids):
        with suppress(psutil.NoSuchProcess, OSError):
            # The process's own clock counts nanoseconds, where /proc counts hundredths.
            total += time.clock_gettime(~process.pid << 3 | 2) + sum(process.cpu_times()[2:4])
    return total


def megabytes(pids: Iterable[int]) -> float:
    """Proportional set size, which counts shared pages once."""
    return sum(process.memory_full_info().pss for process in tree(pids)) / 2**20


@dataclass
class Result:
    latencies: list[float]
    seconds: float
    cpu: float
    memory: float

    @classmethod
    def joined(cls, results: Sequence["Result"]) -> "Result":
        latencies = [latency for each in results for latency in each.latencies]
        seconds, cpu = sum(r.seconds for r in results), sum(r.cpu for r in results)
        return cls(latencies, seconds, cpu, results[-1].memory)

    @property
    def cpu_ms(self) -> float:
        return self.cpu * 1000 / len(self.latencies)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def percentile_ms(self, share: int) -> float:
        return statistics.quantiles(self.latencies, n=100, method="inclusive")[share - 1] * 1000


def drive(
    speaker: Speaker,
    port: int,
    messages: Iterable[bytes],
    pids: list[int],
    connections: int = CONNECTIONS,
) -> Result:
    latencies: list[float] = []
    queue = iter(messages)
    before, started = cpu_seconds(pids), time.perf_counter()
    beside_inbox(*(speaker(port, queue, latencies.append) for _ in range(connections)))
    seconds = time.perf_counter() - started
    time.sleep(0.6)  # for the last of the history to be written, which counts too
    return Result(latencies, seconds, cpu_seconds(pids) - before, megabytes(pids))


def beside_inbox(*clients: Awaitable[None]) -> None:
    async def run() -> None:
        inboxes: list[_Inbox] = []

        def connected() -> _Inbox:
            inboxes.append(_Inbox())
            return inboxes[-1]

        server = await asyncio.get_running_loop().create_server(connected, HOST, INBOX_PORT)
        await asyncio.gather(*clients)
        server.close()
        for inbox in inboxes:
            inbox.transport.close()
        await asyncio.sleep(0)

    uvloop.run(run())


class _Inbox(asyncio.Protocol):
    """Takes everything. It relies on clients that send whole commands and wait for replies."""

    def connection_made(self, transport) -> None:
        self.transport, self.tail = transport, None
        transport.write(b"220 inbox\r\n")

    def data_received(self, data: bytes) -> None:
        if self.tail is not None:
            self.tail = (self.tail + data[-5:])[-5:]
            if self.tail == b"\r\n.\r\n":
                self.tail = None
                self.transport.write(b"250 Ok\r\n")
        elif data.startswith(b"EHLO"):
            offers = b"PIPELINING", b"8BITMIME", b"DSN", b"XFORWARD NAME ADDR PROTO HELO IDENT"
            self.transport.write(b"250-inbox\r\n250-%s\r\n250-%s\r\n250-%s\r\n250 %s\r\n" % offers)
        elif data == b"DATA\r\n":
            self.tail = b""
            self.transport.write(b"354 Go on\r\n")
        else:
            self.transport.write(b"250 Ok\r\n" * data.count(b"\n"))


def on_the_wire(raw: bytes) -> bytes:
    return b"".join(wire.encoded([raw]))


async def _reply(reader: asyncio.StreamReader, expected: bytes) -> None:
    while (line := await reader.readline())[3:4] == b"-":
        pass
    if not line.startswith(expected):
        raise RuntimeError(f"expected {expected!r} but got {line!r}")


async def smtp(port: int, messages: Iterator[bytes], done, *, like_postfix: bool = True) -> None:
    """Takes messages as `on_the_wire` gives them. Postfix pipelines, and sends XFORWARD."""
    reader, writer = await asyncio.open_connection(HOST, port)
    await _reply(reader, b"220")
    writer.write(b"EHLO load\r\n")
    await _reply(reader, b"250")
    for message in messages:
        started, number = time.perf_counter(), next(_queue_ids)
        sender = getattr(message, "sender", b"sender%d@example.org" % (number * 7919 % 5000))
        commands = [
            b"MAIL FROM:<%b>\r\n" % sender,
            b"RCPT TO:<user%d@example.com>\r\n" % (number % 100),
            b"DATA\r\n",
        ]
        if like_postfix:
            client = getattr(message, "client", b"192.0.2.1")
            forward = b"XFORWARD NAME=a.example ADDR=%b PROTO=ESMTP IDENT=%X\r\n" % (client, number)
            commands.insert(0, forward)
            writer.write(b"".join(commands))
        for command in commands:
            if not like_postfix:
                writer.write(command)
            await _reply(reader, b"354" if command == b"DATA\r\n" else b"250")
        writer.write(message)
        await _reply(reader, b"250")
        done(time.perf_counter() - started)
    writer.close()


async def smtp_reconnecting(port: int, messages: Iterator[bytes], done) -> None:
    """A connection for each message, as Postfix makes before the queue."""
    for message in messages:
        await smtp(port, iter([message]), done)


def trickling(speaker: Speaker) -> Speaker:
    """A connection for each message, and half a second of silence after it."""

    async def speak(port: int, messages: Iterator[bytes], done) -> None:
        for message in messages:
            await speaker(port, iter([message]), done)
            await asyncio.sleep(0.5)

    return speak


async def _requests(port: int, messages: Iterator[bytes], done, head: bytes, good: bytes) -> None:
    for message in messages:
        started = time.perf_counter()
        reader, writer = await asyncio.open_connection(HOST, port)
        request = head % len(message)
        if isinstance(message, Addressed):
            request = request[:-2] + b"From: %b\r\nIP: %b\r\n\r\n" % (
                message.sender,
                message.client,
            )
        writer.write(request + message)
        if not (reply := await reader.read()).startswith(good):
            raise RuntimeError(f"got {reply[:200]!r}")
        writer.close()
        done(time.perf_counter() - started)


async def rspamd(port: int, messages: Iterator[bytes], done) -> None:
    head = b"POST /checkv2 HTTP/1.0\r\nContent-Length: %d\r\n\r\n"
    await _requests(port, messages, done, head, b"HTTP/1.1 200")


async def spamc(port: int, messages: Iterator[bytes], done) -> None:
    head = b"CHECK SPAMC/1.5\r\nContent-length: %d\r\n\r\n"
    await _requests(port, messages, done, head, b"SPAMD/1.1 0")


def _packet(kind: bytes, data: bytes = b"") -> bytes:
    return struct.pack("!I", len(data) + 1) + kind + data


async def milter(port: int, messages: Iterator[bytes], done) -> None:
    """A mail server that expects no answer to any step but RCPT and the last."""
    reader, writer = await asyncio.open_connection(HOST, port)

    async def answer() -> bytes:
        return (await reader.readexactly(int.from_bytes(await reader.readexactly(4))))[:1]

    writer.write(_packet(b"O", struct.pack("!III", 6, 0x1FF, 0x1FFFFF)))
    await answer()
    for raw in messages:
        started, end = time.perf_counter(), headers.head_end(raw)
        packets = [_packet(b"M", b"<a%d@example.org>\0" % next(_queue_ids))]
        packets += [_packet(b"R", b"<b@example.com>\0")]
        packets += [_packet(b"L", b"%s\0%s\0" % field) for field in headers.fields(raw[:end])]
        packets += [_packet(b"B", raw[at : at + 65535]) for at in range(end + 2, len(raw), 65535)]
        writer.write(b"".join(packets) + _packet(b"E"))
        await answer()  # to the recipient
        while (verdict := await answer()) not in b"acdrty":
            pass
        if verdict not in b"acd":
            raise RuntimeError(f"the milter answered {verdict!r}")
        done(time.perf_counter() - started)
    writer.close()
