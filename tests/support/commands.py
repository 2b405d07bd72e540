"""The `automa` command within this process, for tests that call it many times or give it stand-in devices."""

import sys
from types import SimpleNamespace
from unittest.mock import patch

from click.testing import CliRunner

from device.cli import main


def call(*args, stdin=None):
    """Like `tests.support.automa`, with the same exit codes and messages."""
    with CliRunner().isolation(input=stdin) as streams, patch.object(sys, "argv", ["automa", *map(str, args)]):
        code = main._run()
        sys.stdout.flush()
        sys.stderr.flush()
        stdout, stderr = (stream.getvalue().decode() for stream in streams[:2])
    return SimpleNamespace(returncode=code, stdout=stdout, stderr=stderr)
