"""The errors that reach the player. `device.cli.main` turns each into a plain line and an exit code."""


class AutomaError(Exception):
    """Its text is one or two plain lines that name the cause and the fix."""

    exit_code = 1


class Mistake(AutomaError, ValueError):
    """A mistake in the call or in a file."""

    exit_code = 2


class Failure(AutomaError, RuntimeError):
    """Something that was asked for correctly could not be done."""
