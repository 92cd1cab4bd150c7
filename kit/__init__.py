"""Private servers, clients and sample mail, shared by the tests and the benchmarks.

Importing it points the filter's default resolver at loopback, for this process and its children.
"""

import os

from kit.dns_stub import StubResolver

os.environ["SPAMD_FILTER_RESOLVER"] = StubResolver().address
