"""Helpers shared by tests and benchmarks."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
OUTSIDE = ROOT / ".cache" / "outside"
AUTOMA = [str(Path(sys.executable).with_name("automa"))]


def automa(*args, stdin=b"", timeout_s=240, **options):
    """Runs the installed command as a user would. Returns the finished process, with its output as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([*AUTOMA, *map(str, args)], input=data, capture_output=True, timeout=timeout_s, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done
