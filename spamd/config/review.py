"""The settings of the review pages and the digests."""

from typing import Annotated, Literal

from msgspec import Meta

from spamd.config.address import Address
from spamd.config.base import MailAddress, Positive, Section, Url, doc


class Review(Section, frozen=True):
    listen: Annotated[Address | None, doc("The review pages and the JSON API.")] = Address(
        "127.0.0.1", 10081
    )
    public_url: Annotated[
        Url | None,
        doc("The pages' address behind your reverse proxy. With local_domains, turns digests on."),
    ] = None
    link_days: Annotated[Positive, doc("Days for which the link in a digest works.")] = 14.0


class Digest(Section, frozen=True):
    hour: Annotated[
        Annotated[int, Meta(ge=0, le=23)] | None,
        doc("The local hour at which the daemon sends digests. null leaves it to `digest send`."),
    ] = 7
    sender: Annotated[MailAddress | None, doc("The digests' From address. null: postmaster's.")] = (
        None
    )
    language: Annotated[
        Literal["en", "de", "es", "fr", "ja", "zh", "both"],
        doc("The language of digests. both is English and Chinese."),
    ] = "both"
