"""Tells glibc's allocator how batches use memory. Other systems are left as they are."""

import ctypes
import platform
from functools import cache

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # from malloc.h


@cache
def reuse_freed_memory() -> None:
    """Call it before the first thread starts, and Qt starts some as soon as it has a display.

    By default glibc returns each large array to the system, and page faults then double a batch's
    time. It also keeps a heap for each thread, and never releases the end of such a heap.
    """
    if glibc := _glibc():
        glibc.mallopt(M_MMAP_THRESHOLD, 32 << 20)
        glibc.mallopt(M_TRIM_THRESHOLD, 128 << 20)
        glibc.mallopt(M_ARENA_MAX, 1)


def release_freed_memory() -> None:
    """For a pause between calculations, or the process stays as large as the largest made it."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
