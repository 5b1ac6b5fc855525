"""Process-wide settings that make CPU training faster. Importing this module does not import PyTorch."""

import ctypes
import os
import platform

# Parameter numbers of `mallopt`, from glibc's malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3


def configure_openmp() -> None:
    """Limit how long idle OpenMP threads spin on the core that samples the next batch.

    It takes effect only before PyTorch is imported, and not if the user has set a wait policy.
    """
    if "OMP_WAIT_POLICY" not in os.environ:
        os.environ.setdefault("GOMP_SPINCOUNT", "2000")


def configure_allocator() -> None:
    """Make glibc keep freed activations, which otherwise cost a tenth of each step in page faults.

    Blocks over 64 MiB are still unmapped, so that they do not fragment the heap. glibc before 2.35 rejects
    that threshold, and nothing changes.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        if mallopt(_M_MMAP_THRESHOLD, 64 << 20):
            mallopt(_M_TRIM_THRESHOLD, 1 << 30)
