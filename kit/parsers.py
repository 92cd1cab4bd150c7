"""All that the milter's and spamc's parsers make of a connection, as values to compare."""

from contextlib import closing

from spamd.config.settings import Limits
from spamd.frontends.conversation import ProtocolError
from spamd.frontends.milter.dialogue import Dialogue, Mail
from spamd.frontends.spamc.request import RequestReader
from spamd.intake.spool import Memory


def milter_outcome(chunks):
    """Each reply, each message as (envelope, bytes), and the error that ended it if any."""
    memory, steps = Memory(Limits()), []
    try:
        with closing(Dialogue(memory, most_recipients=3)) as dialogue:
            for chunk in chunks:
                for step in () if dialogue.over else dialogue.feed(chunk):
                    is_mail = isinstance(step, Mail)
                    steps.append((step.envelope, step.spool.take()) if is_mail else step)
    except ProtocolError as error:
        steps.append(str(error))
    assert memory.used == 0
    return steps


def spamc_outcome(chunks):
    """The request and its message, or the error."""
    reader, raw = RequestReader(), b""
    try:
        for chunk in [*filter(None, chunks), b""]:
            if not reader.complete:
                raw += reader.feed(chunk)
    except ProtocolError as error:
        return str(error)
    return reader.request, raw
