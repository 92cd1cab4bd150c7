"""Settings: one typed class gives the validation, the sample file and the reference."""

from spamd.config.address import Address
from spamd.config.loading import SYSTEM_CONFIG, find, load, parse
from spamd.config.policy import RecipientPolicy, Thresholds
from spamd.config.settings import SYSTEM_STATE, Settings

__all__ = [
    "SYSTEM_CONFIG",
    "SYSTEM_STATE",
    "Address",
    "RecipientPolicy",
    "Settings",
    "Thresholds",
    "find",
    "load",
    "parse",
]
