"""Where Postfix rewrites addresses and adds copies, when the filter stands after the queue.

The filter must see the envelope as it was sent, so aliases and canonical maps apply as the mail
returns. Copies for always_bcc are added on arrival, since one message may return in several parts.
"""

from collections.abc import Mapping

# Each table that can rewrite the envelope, with the parameter that says what it rewrites.
_REWRITING = {
    "canonical_maps": "canonical_classes",
    "sender_canonical_maps": "sender_canonical_classes",
    "recipient_canonical_maps": "recipient_canonical_classes",
    "masquerade_domains": "masquerade_classes",
}
MAPS = "virtual_alias_maps", *_REWRITING
COPIES = "always_bcc", "sender_bcc_maps", "recipient_bcc_maps"
PARAMETERS = *MAPS, *_REWRITING.values(), *COPIES


def early_copies(cleanup: Mapping[str, str]) -> tuple[str, ...]:
    """Those of COPIES that can be added on arrival. The tables go by rewritten addresses."""
    return COPIES[:1] if any(cleanup.get(name) for name in _REWRITING) else COPIES


def postponed(cleanup: Mapping[str, str]) -> dict[str, str]:
    """The options with which a cleanup service leaves the envelope alone, but not the header."""
    options = {"virtual_alias_maps": ""}
    for table, classes in _REWRITING.items():
        named = cleanup.get(classes, "") if cleanup.get(table) else ""
        if headers := [each for each in ("header_sender", "header_recipient") if each in named]:
            options[classes] = ",".join(headers)
        else:
            options[table] = ""
    return options


def on_envelope(cleanup: Mapping[str, str]) -> list[str]:
    """Those of MAPS with which a cleanup service changes the envelope."""
    return [
        name
        for name in MAPS
        if cleanup.get(name) and (name not in _REWRITING or "envelope" in cleanup[_REWRITING[name]])
    ]
