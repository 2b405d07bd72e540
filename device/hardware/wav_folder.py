"""A folder of numbered WAV files that stands in for the speaker, and how its name is told from a card's."""

import errno
import os
import re
from pathlib import Path

from device.hardware import sound_cards
from engine.errors import Mistake
from engine.text import fold
from speech.speaking.sound import Sound

_NUMBERED = re.compile(r"([0-9]{1,18})\.wav", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"(?!\d+$)[\w.-]+")
# What people call a card. These never become a new folder, even while that card is unplugged.
_CARD_WORDS = re.compile(r"auto|off|(sys)?default|dmix|pulse|pipewire|jack|blue(alsa|tooth)|usb|hdmi.*|headphones?")


def named(speaker: str) -> Path | None:
    """The folder that a `speaker` setting names: a path, or a folder that exists. None for a card's name."""
    if speaker in ("auto", "off"):
        return None
    # A card's name may hold a slash ("ALC662: S/PDIF"), but only after a colon.
    is_path = speaker.startswith("~") or speaker.endswith("/") or re.match(r"[^:]*/", speaker)
    if is_path or os.path.isdir(speaker):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return Path(os.path.expanduser(speaker))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    return None


def as_typed(typed: str) -> str:
    """The value of `--speaker`, with a slash added to a plain word that is in no card's name: a folder to be made.

    The settings file is not read this way: there, an unplugged speaker's name must not turn into a folder.
    """
    word = fold(typed)
    if named(typed) or not _PLAIN_WORD.fullmatch(typed) or _CARD_WORDS.fullmatch(word):
        return typed
    card = sound_cards.lookup("output", typed)
    is_card = card and re.search(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", fold(card))
    return typed if is_card else f"{typed}/"


class WavFolder:
    """Numbers on from the files that are there. A file is whole when it appears, and none is ever overwritten."""

    def __init__(self, path: Path) -> None:
        """Makes the folder. Raises `Mistake` if it cannot be written to."""
        self.path = path.absolute()
        self._unfinished = self.path / f".{os.getpid()}-{id(self)}.part"
        try:
            if path.suffix.lower() == ".wav" and not path.is_dir():
                raise Mistake(f"{path}: the speaker's WAV files are numbered, so name a folder for them, such as out/")
            path.mkdir(parents=True, exist_ok=True)
            self._unfinished.touch()
            self._unfinished.unlink()
            numbers = [int(found[1]) for file in path.iterdir() if (found := _NUMBERED.fullmatch(file.name))]
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise Mistake(f"{path}: speech cannot be written there ({cause}). Give --speaker another folder.") from None
        self._number = max(numbers, default=0)

    def write(self, sound: Sound) -> Path:
        """Raises `OSError`."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._unfinished.write_bytes(sound.wav())
            while not self._publish(path := self.path / f"{self._number + 1:05}.wav"):
                self._number += 1
            self._number += 1
            return path
        finally:
            self._unfinished.unlink(missing_ok=True)

    def _publish(self, path: Path) -> bool:
        """False if the name is taken. Unlike a rename, a link cannot replace another program's file."""
        try:
            path.hardlink_to(self._unfinished)
        except FileExistsError:
            return False
        except OSError as error:
            # A USB stick's FAT has no links.
            if error.errno not in (errno.EPERM, errno.ENOTSUP):
                raise
            if os.path.lexists(path):
                return False
            self._unfinished.rename(path)
        return True
