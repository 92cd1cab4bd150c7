"""The settings that lead from an alias to its mailbox."""

from pathlib import Path
from typing import Annotated

from spamd.config.base import Positive, Section, doc


class Aliases(Section, frozen=True):
    resolve: Annotated[bool, doc("Look recipients up in Postfix's alias tables.")] = True
    postfix_config: Annotated[
        Path | None, doc("The folder of main.cf. null: the Postfix that `setup` found.")
    ] = None
    timeout: Annotated[
        Positive, doc("Seconds to wait for a table. After that, the address as sent decides.")
    ] = 5.0
