"""Decodes a user's picture and encodes it afresh. Only this module loads Pillow."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from PIL import Image, ImageCms, ImageOps

from pondside.cardsets.limits import MAX_PIXELS, PRINT_SIDE, SCREEN_SIDE
from pondside.cardsets.pictures import UNREADABLE, Picture, Unusable

_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Only its header has been read."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise Unusable(f"has more than the limit of {MAX_PIXELS:,} pixels") from None
    except Exception:  # a decoder may raise anything for a damaged file
        raise Unusable(UNREADABLE) from None


def pixels(data: bytes) -> int:
    with _opened(data) as image:
        return image.width * image.height


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colour profile is dropped with the other metadata, so it is applied first, if it is sound."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    return image.convert(mode)


def _upright(data: bytes, side: int) -> Image.Image:
    """The first frame, turned as the camera was held, no larger than `side` either way, and without metadata."""
    with _opened(data) as image:
        profile = image.info.get("icc_profile")
        image.draft(None, (side, side))
        if image.mode.startswith("I"):  # 16 bits of grey, which converting would turn white
            image = image.convert("I").point(lambda grey: grey / 256).convert("L")
        if image.mode != "CMYK":
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((side, side))
        image = _in_srgb(ImageOps.exif_transpose(image), profile)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image.info = {}
    return image


def _encoded(image: Image.Image, kind: str, **settings: int) -> Picture:
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return Picture(file.getvalue(), f"image/{kind}")


def for_print(data: bytes) -> Picture:
    image = _upright(data, PRINT_SIDE)
    return _encoded(image, "png", compress_level=3) if image.mode == "RGBA" else _encoded(image, "jpeg", quality=92)


def for_screens(data: bytes) -> Picture:
    return _encoded(_upright(data, SCREEN_SIDE), "webp", quality=80, method=2)
