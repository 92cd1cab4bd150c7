"""Text that software adds to good mail and spam alike, and that is therefore no evidence.

These are the forms known in advance. What a site's own mail has in common, its lessons show.
"""

import re

_OPENING = 200  # characters within which a banner or a preamble gives itself away
_CLOSING = 600  # the same for a footer
_MOST_SENTENCES = 4

_TAG = re.compile(
    r"\s*+[\[(*]++\s*+(?:ext|extern|externe|externo|external[ a-z]{0,8})[\])*]++:?", re.I
)
_BANNER = re.compile(
    r"outside (?:of )?(?:the|your|our|this) (?:organi|compan|univers|network|instit)"
    r"|(?:originate[sd]|came|sent|is) from (?:outside|an external)"
    r"|external (?:e-?mail|sender|source)|often get email from"
    r"|von au(?:ß|ss)erhalb|externe[nr]? (?:e-?mail|absender|afzender)|van buiten de org"
    r"|l.extérieur de|expéditeur externe|fuera de la organi|esterno dell.organi|外部邮件"
    r"|(?:message|part) (?:is )?in mime format|openpgp/mime|s/mime signed message"
)
# Every banner has one of these, and looking for them is ten times as fast as the expression.
_CLUES = (
    "outside",
    "xtern",
    "often get",
    "erhalb",
    "buiten",
    "xtérieur",
    "fuera",
    "esterno",
    "mime",
    "外部",
)
_ADVICE = re.compile(
    r"click|attachment|caution|sender|phishing|suspicious|why this is|mime"
    r"|klick|anhänge|cliqu|pièces jointes|clic|adjunt|allegat|bijlage|链接|附件"
)
# Mailman's and Google Groups', word for word, so that no text of a spammer's can pass for one.
_LIST_FOOTERS = (
    re.compile(
        r"__________\s++\S++ mailing list\s++(?:-- )?\S++\s++"
        r"(?:http|To unsubscribe send an email to )\S++\s*+\Z"
    ),
    re.compile(
        r'You received this message because you are subscribed to the Google Groups "[^"]{1,40}"'
        r" group\.\s++To unsubscribe from this group and stop receiving emails from it, send an"
        r" email to \S++\s*+(?:To view this discussion (?:on the web )?visit \S++\s*+)?\Z"
    ),
)
_SENTENCE = re.compile(r"\s*+(?:\S.{0,250}?(?:[.!](?=\s|$)|[。！]|\n\n|$))", re.S)
_ARMOUR = re.compile(
    r"-----(?:BEGIN|END) PGP [A-Z ]{1,30}-----\s*+"
    r"(?:(?:Version|Comment|Hash|Charset):.*+\s*+)*+"
    r"(?:(?:[A-Za-z0-9+/]{40,}+={0,2}\s++)++(?:[A-Za-z0-9+/=]++\s++){0,2}(?=-----))?"
)


def without_boilerplate(subject: str, text: str) -> tuple[str, str]:
    """Drop an "external sender" tag and banner, a MIME preamble, PGP armour and a list's footer."""
    if tag := _TAG.match(subject):
        subject = subject[tag.end() :].lstrip()
    if "-----BEGIN PGP" in text:
        text = _ARMOUR.sub("", text)
    for form in _LIST_FOOTERS:
        if footer := form.search(text, max(0, len(text) - _CLOSING)):
            text = text[: footer.start()].rstrip("_- \n")
    opening = text[:_OPENING].lower().replace("\n", " ")
    if any(map(opening.__contains__, _CLUES)) and (found := _BANNER.search(opening)):
        text = text[_end_of_banner(text, found.start()) :].lstrip()
    return subject, text


def _end_of_banner(text: str, sign: int) -> int:
    """The banner runs through the sentence with its `sign`, and the advice that follows."""
    end = 0
    for _ in range(_MOST_SENTENCES):
        if not (sentence := _SENTENCE.match(text, end)):
            break
        words = sentence[0].lower()
        if sentence.end() <= sign and len(words) > 30:
            return 0  # the author's own words come first
        if end > sign and not (_ADVICE.search(words) or _BANNER.search(words)):
            break
        end = sentence.end()
    return end
