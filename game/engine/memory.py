"""Keeping a long-running game's memory flat."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
_LARGE = 1 << 20


def return_large_blocks_when_freed() -> None:
    """Left to itself, glibc learns to keep freed maps and pictures: 30 MB within a few matches."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
