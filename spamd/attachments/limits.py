"""How much of a message's attachments is read, and how much of that is kept."""

MB = 1024 * 1024

# One decoder process
CPU_SECONDS = 3.0  # for one attachment, with all that is inside it
MEMORY = 1024 * MB  # of address space

# One message
MAX_OPENED = 100  # attachments that go to a decoder
MAX_PICTURES = 20  # of those

# One attachment
MAX_SIZE = 100 * MB  # bytes, as encoded in the message
MAX_UNPACKED = 128 * MB  # bytes, over all that is inside it
MAX_FILE = 32 * MB  # bytes of one file inside it
MAX_DEPTH = 5  # files, one inside another
MAX_SNIFFED = 2000  # files inside it whose content is looked at
MAX_INNER_DOCUMENTS = 30  # documents and pictures inside it that are read
MAX_PAGES = 50  # of a PDF, for text and links
MAX_RENDERED_PAGES = 4  # of a PDF, for QR codes
MAX_PIXELS = 64_000_000
MAX_MARKUP = 4 * MB  # bytes of a web page, of RTF, or of one XML part of a document
HEAD = 2048  # bytes by which a file's kind is told

# The search for dangerous files in an archive whose reading met a limit, was late or crashed
SEARCH_CPU_SECONDS = 10.0  # for one attachment
SEARCH_SECONDS = 30.0  # by the clock, for one message
SEARCH_UNPACKED = 1024 * MB
SEARCH_FILE = 256 * MB

# The stored record
MAX_BODY = 24_000  # characters of a message's own text that came wrapped
MAX_TEXT = 6000  # characters of the attachments' text
MAX_HOSTS = 100
MAX_URLS = 30
MAX_URL = 300  # characters
MAX_NAMES = 100  # of inner files; as many again are kept if they have other extensions
MAX_NAME = 120  # characters
MAX_FINDINGS = 10  # of each kind
