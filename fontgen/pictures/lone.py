"""Whether a picture shows one character on a plain ground, or something else."""

import cv2
import numpy as np
from PIL import Image

from fontgen.ink import Array

SIDE = 128  # pixels at which a picture is judged: the paper's grain is gone, and strokes are not
MOST_PIECES = {True: 4, False: 12}  # of ink in a letter or a digit, and in 一 to 十, specks and all
MOST_INK = 0.7  # of the ink's box: a character is lines, unless the box is itself one line
ONE_LINE = 3  # the box's length over its breadth, from which it may be one line
NEAR = 9  # pixels, the width of the band around the ink in which its own edges lie
EDGE = 16  # grey levels within three pixels: more than a shadow changes by
MOST_EDGES = 0.03  # of the ground


def is_lone(character: str, picture: Image.Image, cover: Array) -> bool:
    """`picture` is RGB, and `cover` is the ink that was found in it."""
    size = np.maximum(np.array(picture.size) * SIDE // max(picture.size), 1).tolist()
    ink = (cv2.resize(cover, size, interpolation=cv2.INTER_AREA) > 32).astype(np.uint8)
    if not 0 < cv2.connectedComponents(ink)[0] - 1 <= MOST_PIECES[character.isascii()]:
        return False
    breadth, length = sorted(cv2.boundingRect(ink)[2:])
    if length < ONE_LINE * breadth and ink.sum() > MOST_INK * length * breadth:
        return False
    grey = np.asarray(picture.convert("L").resize(size, Image.Resampling.BOX))
    edges = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > EDGE
    ground = cv2.dilate(ink, np.ones((NEAR, NEAR), np.uint8)) == 0
    return bool((edges & ground).sum() <= MOST_EDGES * ground.sum())
