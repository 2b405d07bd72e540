"""Where the recogniser's models are: one Vosk model for each language, as `en/`, `es/` and `ko/` in one folder."""

import os
from pathlib import Path

from engine.errors import Failure
from speech import languages

# Only a model with the two `graph` parts can be limited to a grammar. The makers' large models lack them.
_PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")
# The makers' older models keep their files side by side.
_OLD_PARTS = ("final.mdl", "mfcc.conf", "HCLr.fst", "Gr.fst")


def name(lang: str) -> str:
    """The makers' name for the model that suits a language."""
    return str(languages.describe(lang)["vosk-model"])


def missing_parts(folder: Path) -> list[str]:
    """The files that the folder lacks, or holds empty. None, for a whole model."""

    def has(part: str) -> bool:
        try:
            return (folder / part).stat().st_size > 0 and os.access(folder / part, os.R_OK)
        except OSError:
            return False

    return [part for part in (_OLD_PARTS if has(_OLD_PARTS[0]) else _PARTS) if not has(part)]


def folder_of(models_path: Path, lang: str) -> Path:
    """Where a language's model is, or belongs. The makers' zip may also have been unpacked there by hand."""
    usual = models_path / lang
    places = (usual, usual / name(lang), models_path / name(lang))
    return next((place for place in places if not missing_parts(place)), usual)


def find(models_path: Path, lang: str) -> Path:
    """The folder of a language's model. Raises `Failure`, naming the fix."""
    folder = folder_of(models_path, lang)
    if not (missing := missing_parts(folder)):
        return folder
    if os.path.lexists(folder):
        raise Failure(f"the speech model in {folder} lacks {missing[0]}. Run: automa models fetch {lang}")
    raise Failure(f"there is no speech model in {folder}. Run: automa models fetch {lang}")
