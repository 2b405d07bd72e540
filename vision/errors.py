"""The one error that `vision` raises. It cannot share the engine's base class, because `vision` imports no games."""


class VisionError(ValueError):
    """A picture or a calibration that cannot be used. The text names the file and the cause."""

    exit_code = 2
