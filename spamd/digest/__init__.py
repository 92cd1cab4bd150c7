"""The daily lists of newly held mail."""
