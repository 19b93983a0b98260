"""Whether a picture shows one character on a plain ground, or something else."""

import cv2
import numpy as np
from PIL import Image

from fontgen.core.ink import Array

SIDE = 128  # pixels at which a picture is judged: the paper's grain is gone, and strokes are not
MOST_BLOBS = {True: 4, False: 12}  # of ink in a letter or a digit, and in 一 to 十, specks and all
THICKEST = 0.42  # of the ink's longer side: a character is made of lines, even with a brush
NEAR = 9  # pixels, the width of the band around the ink in which its own edges lie
EDGE = 16  # grey levels within three pixels: more than a shadow changes by
MOST_CROSSINGS = 7  # edges of ink that a row or a column meets, on average: a cropped 四 has 6
MOST_EDGES = 0.03  # of the ground


def is_lone(character: str, picture: Image.Image, ink_map: Array, ruled: bool = False) -> bool:
    """Whether an RGB `picture` with that ink is one character on a plain or `ruled` ground."""
    size = np.maximum(np.array(picture.size) * SIDE // max(picture.size), 1).tolist()
    ink = (cv2.resize(ink_map, size, interpolation=cv2.INTER_AREA) > 32).astype(np.uint8)
    if not 0 < cv2.connectedComponents(ink)[0] - 1 <= MOST_BLOBS[character.isascii()]:
        return False
    thickness = 2 * cv2.distanceTransform(np.pad(ink, 1), cv2.DIST_L2, 3).max()
    if thickness > THICKEST * max(cv2.boundingRect(ink)[2:]):
        return False
    grey = np.asarray(picture.convert("L").resize(size, Image.Resampling.BOX))
    edges = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > EDGE
    ground = cv2.dilate(ink, np.ones((NEAR, NEAR), np.uint8)) == 0
    # A pattern, such as a wall's, leaves no ground, and has more lines than any of these.
    crossings = max(np.count_nonzero(np.diff(ink, axis=axis), axis).mean() for axis in (0, 1))
    plain = ruled or (edges & ground).sum() <= MOST_EDGES * ground.sum()
    return bool(plain and crossings <= MOST_CROSSINGS)
