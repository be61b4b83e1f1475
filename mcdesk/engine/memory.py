"""Tells glibc's allocator how batches use memory. Other systems are left as they are."""

import ctypes
import platform
from functools import cache

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # from malloc.h


@cache
def reuse_freed_memory() -> None:
    """Call it before the first thread starts.

    By default glibc returns each large array to the system, and page faults then double a batch's
    time. It also keeps a heap for each thread, which over many restarts adds up to hundreds of MB.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_THRESHOLD, 32 << 20)
        mallopt(M_TRIM_THRESHOLD, 128 << 20)
        mallopt(M_ARENA_MAX, 1)
