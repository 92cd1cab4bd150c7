"""A message as a sparse vector of hashed, binary features, in groups."""

from spamd.features.extractor import Extractor
from spamd.features.vector import SLOTS, Features, Group, Vector, distinct, keys_of

# Raise this whenever a message would get other features, or a model would learn them otherwise.
# Sites then rebuild from their lessons; the starter must be rebuilt by starter/build.py.
VERSION = 4

__all__ = ["SLOTS", "VERSION", "Extractor", "Features", "Group", "Vector", "distinct", "keys_of"]
