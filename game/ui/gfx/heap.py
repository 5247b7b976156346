"""Decoding pictures leaves some 100 MB of freed memory, which glibc keeps until it is asked to give it back."""

import ctypes
import sys

_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back_freed_memory() -> None:
    if _trim:
        _trim(0)
