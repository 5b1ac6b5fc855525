"""OpenVINO, imported with its telemetry disabled. No other module may import it directly.

`import openvino` reports to an analytics service through the `openvino_telemetry` package, and falls back to
a no-op stub if that package cannot be imported. Blocking the package during the import selects the stub,
without changing the environment or the user's consent file.
"""

import sys

_TELEMETRY_MODULE = "openvino_telemetry"

_is_telemetry_blocked = _TELEMETRY_MODULE not in sys.modules
if _is_telemetry_blocked:
    sys.modules[_TELEMETRY_MODULE] = None  # type: ignore[assignment]
try:
    import openvino as ov
finally:
    if _is_telemetry_blocked:
        del sys.modules[_TELEMETRY_MODULE]

__all__ = ["ov"]
