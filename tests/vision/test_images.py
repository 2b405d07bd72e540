import os
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image

from tests.support.photos import development
from vision import images
from vision.errors import VisionError


@pytest.fixture(scope="module")
def photo(dice):
    return development("table", 5)[0].load()


def pillow(photo):
    return Image.fromarray(photo[..., ::-1])


def save_turned(photo, path):
    exif = Image.Exif()
    exif[0x0112] = 6
    pillow(photo).rotate(90, expand=True).save(path, exif=exif)


FORMS = {
    "turned.jpg": save_turned,
    "turned.png": save_turned,
    "alpha.png": lambda photo, path: pillow(photo).convert("RGBA").save(path),
    "grey.jpg": lambda photo, path: pillow(photo).convert("L").save(path),
    "grey-alpha.png": lambda photo, path: pillow(photo).convert("LA").save(path),
    "palette.png": lambda photo, path: pillow(photo).convert("P").save(path),
    "print.jpg": lambda photo, path: pillow(photo).convert("CMYK").save(path),
    "progressive.JPG": lambda photo, path: pillow(photo).save(path, progressive=True),
    "16-bit.png": lambda photo, path: cv2.imwrite(str(path), np.uint16(photo) * 257),
    "16-bit.tif": lambda photo, path: cv2.imwrite(str(path), np.uint16(photo) * 257),
    "16-bit-grey.png": lambda photo, path: cv2.imwrite(str(path), np.uint16(photo[..., 1]) * 257),
    "12-in-16-bit.png": lambda photo, path: cv2.imwrite(str(path), np.uint16(photo[..., 1]) * 16),
    "dado número 주사위.webp": lambda photo, path: pillow(photo).save(path),
    os.fsdecode(b"caf\xe9.png"): lambda photo, path: pillow(photo).save(path),
    "really-a-png.jpg": lambda photo, path: pillow(photo).save(path, "PNG"),
}


@pytest.mark.parametrize("name", FORMS, ids=ascii)
def test_a_photo_reads_the_same_however_it_was_saved(reader, photo, tmp_path, name):
    FORMS[name](photo, tmp_path / name)
    image = images.load(tmp_path / name)
    assert image.shape == photo.shape
    assert reader.read(image).value == 5


def test_what_is_wholly_transparent_is_not_read(reader, photo, tmp_path):
    cv2.imwrite(str(tmp_path / "hidden.png"), np.dstack([photo, np.zeros(photo.shape[:2], np.uint8)]))
    assert reader.read(images.load(tmp_path / "hidden.png")).value is None


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".bmp", ".tif"])
@pytest.mark.parametrize("kept", [0.001, 0.5, 0.9])
def test_a_cut_off_file_is_refused_by_name_and_in_silence(photo, tmp_path, capfd, suffix, kept):
    data, path = cv2.imencode(suffix, photo)[1].tobytes(), tmp_path / f"half{suffix}"
    path.write_bytes(data[: int(len(data) * kept)])
    with pytest.raises(VisionError, match=f"half{suffix}: .*cut off"):
        images.load(path)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("side_px", [10_001, 60_000])
def test_a_huge_picture_is_refused_from_its_header_alone(tmp_path, side_px):
    header = b"IHDR" + struct.pack(">IIBBBBB", side_px, side_px, 8, 2, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    (tmp_path / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT")
    with pytest.raises(VisionError, match=r"huge\.png: .*100 megapixels"):
        images.load(tmp_path / "huge.png")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.touch(), "empty"),
        (lambda path: path.mkdir(), "folder"),
        (os.mkfifo, "not a file"),
        (lambda path: path.write_text("four"), "not a picture"),
        (lambda path: path.write_bytes(b"\0\0\0\x18ftypheic" + bytes(99)), "HEIC"),
    ],
)
def test_what_is_no_picture_is_named_with_the_cause(tmp_path, make, cause):
    make(tmp_path / "die.jpg")
    with pytest.raises(VisionError, match=rf"die\.jpg: .*{cause}"):
        images.load(tmp_path / "die.jpg")
