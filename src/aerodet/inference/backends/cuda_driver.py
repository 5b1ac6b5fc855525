"""Initialization of the CUDA driver without PyTorch, so that it can overlap with importing PyTorch."""

import ctypes
import sys
import threading

_LIBRARY_NAME = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"


def start_context_creation(device_index: int) -> None:
    """Create the primary context of a CUDA device on a background thread. PyTorch uses the same context.

    Failures are ignored, because PyTorch reports a missing driver or device.
    """
    threading.Thread(target=_create_primary_context, args=(device_index,), name="aerodet-cuda-init").start()


def _create_primary_context(device_index: int) -> None:
    try:
        driver = ctypes.CDLL(_LIBRARY_NAME)
    except OSError:
        return
    device = ctypes.c_int()
    context = ctypes.c_void_p()
    # Each call releases the GIL, and returns zero on success.
    if driver.cuInit(0) == 0 and driver.cuDeviceGet(ctypes.byref(device), device_index) == 0:
        driver.cuDevicePrimaryCtxRetain(ctypes.byref(context), device)
