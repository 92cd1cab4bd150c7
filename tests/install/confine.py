"""Runs a command under the system call filters of the shipped unit, as systemd would set them.

Usage: python confine.py UNIT COMMAND...
"""

import ctypes
import errno
import mmap
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

ALLOW, EQUAL, MASKED = 0x7FFF0000, 4, 7
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p


class Comparison(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("first", ctypes.c_uint64),
        ("second", ctypes.c_uint64),
    )


def refuse(code):
    return 0x50000 | code


def load(default, rules):
    context = ctypes.c_void_p(seccomp.seccomp_init(default))
    for action, call, *comparisons in rules:
        number = seccomp.seccomp_syscall_resolve_name(call.encode())
        array = (Comparison * len(comparisons))(*comparisons)
        if number >= 0:
            assert seccomp.seccomp_rule_add_array(context, action, number, len(array), array) == 0
    assert seccomp.seccomp_load(context) == 0


def calls_in(name):
    if not name.startswith("@"):
        return {name}
    listing = subprocess.check_output(["systemd-analyze", "syscall-filter", name], text=True)
    return set().union(*map(calls_in, re.findall(r"(?m)^ +([@\w-]+)$", listing)))


def main(unit, *command):
    def values(key):
        return " ".join(re.findall(f"(?m)^{key}=(.*)", Path(unit).read_text())).split()

    allowed = set()
    for name in values("SystemCallFilter"):
        allowed = allowed - calls_in(name[1:]) if name[0] == "~" else allowed | calls_in(name)
    if os.geteuid() == 0:  # only root gives files to the state directory's owner
        allowed |= calls_in("@chown")
    families = {getattr(socket, name) for name in values("RestrictAddressFamilies")}
    rules = [
        (refuse(errno.EAFNOSUPPORT), "socket", (0, EQUAL, family, 0))
        for family in set(range(64)) - families
    ]
    if values("MemoryDenyWriteExecute") == ["yes"]:
        for call, bits in ("mmap", mmap.PROT_EXEC | mmap.PROT_WRITE), ("mprotect", mmap.PROT_EXEC):
            rules.append((refuse(errno.EPERM), call, (2, MASKED, bits, bits)))
    load(ALLOW, rules)
    load(refuse(errno.EPERM), [(ALLOW, call) for call in allowed])
    os.execv(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
