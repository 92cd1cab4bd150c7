"""How much of a message is read. Past a limit, the message is scored on what was read.

Each limit is well above what real mail brings. Together they bound the cost of any message.
"""

MAX_HEAD = 64 * 1024  # bytes of the header block that are kept as evidence
MAX_HEAD_SEARCH = 256 * 1024  # bytes of header blocks parsed, over all parts
MAX_FIELD = 4096  # bytes of one field's value that are decoded
MAX_PARTS = 2000  # MIME parts; a level of nesting counts as a part
MAX_ENCODED_NESTING = 3  # forwarded messages, one inside another, that each need decoding
MAX_DASH_LINES = 5000  # lines that start like a boundary and are none
MAX_TEXT_PARTS = 64  # parts whose text is read
MAX_ATTACHMENTS = 100  # attachments that are listed
MAX_SOURCE = 2 * 1024 * 1024  # bytes decoded, over all parts; a longer part loses its middle
MAX_REPAIRS = 2000  # faults mended in one base64 or quoted-printable body
MAX_TAGS = 12_000  # HTML tags, over all parts; a longer page loses its middle
MAX_TAG = 4096  # characters of one tag, or of one rule of a style sheet, that are parsed
MAX_DEPTH = 200  # elements, one inside another, in a page that `bounding` rewrites
MAX_STYLE_SHEET = 128 * 1024  # characters of style sheets that are parsed, over all parts
MAX_STYLE_WORK = 100_000  # elements tried against selectors, over all parts
MAX_TEXT = 24_000  # characters of visible text
MAX_HIDDEN = 2000  # characters of hidden text
MAX_LINKS = 200
MAX_LINK_TEXT = 200  # characters
MAX_PREVIEW = 256 * 1024  # characters of HTML kept for previews
MAX_LESSON = 256 * 1024  # bytes of a canonical form
MAX_URL = 2000  # characters that are kept of one
GAP_LINES = 40  # line ends without a word between them, below which text is out of sight
MAX_SPACED_PAGE = 20_000  # characters of a page in which tall margins are looked for too
MAX_GAPS = 3  # those that are noted

# For each name in `Message.unread`, what to tell the person who reviews the message.
REACHED = {
    "attachments": f"Only the first {MAX_ATTACHMENTS} attachments were listed.",
    "dashed-lines": f"It has over {2 * MAX_DASH_LINES:,} lines that look like MIME boundaries, "
    "and its later parts were not decoded.",
    "depth": f"Its HTML is nested over {MAX_DEPTH} deep, and styles below that were ignored.",
    "fault": "Its structure could not be read.",
    "header": f"Its header is longer than {MAX_HEAD // 1024} kB, and was read in part.",
    "links": f"Only the first {MAX_LINKS} of the hosts that it links to were checked.",
    "nesting": f"Encoded messages are nested over {MAX_ENCODED_NESTING} deep in it, "
    "and the innermost was not decoded.",
    "part-headers": f"The headers of its parts exceed {MAX_HEAD_SEARCH // 1024} kB, "
    "and were read in part.",
    "parts": f"It has over {MAX_PARTS:,} MIME parts, and the later ones were not decoded.",
    "repairs": f"Its base64 has over {MAX_REPAIRS:,} faults, and was decoded in part.",
    "size": f"Its text parts exceed {MAX_SOURCE // 2**20} MB, and their middle was not read.",
    "styles": "Its style sheets are too large to apply in full, so hidden text may count as seen.",
    "subject": f"Only the first {MAX_FIELD:,} bytes of its subject were read.",
    "tags": f"It has over {MAX_TAGS:,} HTML tags, and the middle of the page was not read.",
    "text": f"Only the first {MAX_TEXT:,} characters of its text were read.",
    "text-parts": f"Only {MAX_TEXT_PARTS} of its text parts were read.",
}
