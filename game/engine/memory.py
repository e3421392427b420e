"""Keeping a long-running game's memory down. Left to itself, glibc holds on to freed maps and pictures."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_MMAP_THRESHOLD = -3
_LARGE = 1 << 20


def return_large_blocks_when_freed() -> None:
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE)


@contextmanager
def never_collected() -> Iterator[None]:
    """For imports, whose objects last. Scanning them slows a launch by 20 ms, and later drops a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def reclaim() -> None:
    """After a match. A level and its actors refer to each other, and hold a whole map between them."""
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
