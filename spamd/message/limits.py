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
