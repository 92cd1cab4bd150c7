"""From signals and a recipient to an action and its headers. Values in, values out: no I/O."""
