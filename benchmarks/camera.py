"""A simulated phone camera and scanner. A page is (rows, columns, 3) uint8 RGB at SCALE."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from fontgen.core.ink import Array

SCALE = 10  # pixels of a page to the millimetre
MESH = 16  # pixels of a photo between the rays that are traced
DISTANCE = 300.0  # mm from the lens to the table, at which a phone's main camera frames a page
CORNERS = {
    "top-left": (0, 0),
    "top-right": (1, 0),
    "bottom-right": (1, 1),
    "bottom-left": (0, 1),
}
DAYLIGHT, LAMP = (0.80, 0.80, 0.83), (0.70, 0.59, 0.47)  # white paper as a phone records it
WOOD, DESK = (96, 52, 32), (226, 222, 212)


@dataclass(frozen=True)
class Camera:
    pixels: int = 2800
    """The photo's longer side."""
    turn: float = 2.0
    """Degrees, about the lens's axis."""
    tilt: tuple[float, float] = (5.0, -3.0)
    """Degrees away from straight above, about the page's x and y."""
    curl: float = 1.5
    """How far the page's edges rise from the table, in mm."""
    crease: float = 0.0
    """The height in mm of the ridge that is left by folding the page in half."""
    light: tuple[float, float, float] = DAYLIGHT
    shadow: str = ""
    """`soft`, as of a head, or `hard`, as of the phone under a lamp."""
    table: tuple[int, int, int] = WOOD
    blur: float = 0.8
    """The lens's, in pixels."""
    noise: float = 3.0
    """The sensor's, in grey levels."""


@dataclass(frozen=True)
class Scanner:
    dpi: int = 300
    turn: float = 0.7
    threshold: int | None = None
    """The grey level below which a 1-bit scan is black."""


def photograph(
    page: Array, whole: Array, camera: Camera, rng: Generator, beyond: Array | None = None
) -> tuple[Array, Array]:
    """The photo, and the (n, 2) outline in mm of the part of the page's plane that it shows.

    `whole` is 255 where there is paper. The point `beyond`, in mm, and the corner of the page
    that lies past it, are left out of the frame.
    """
    rays = _rays(camera, np.array(page.shape[1::-1]) / SCALE, beyond)
    size = (rays.shape[1] * MESH, rays.shape[0] * MESH)
    where = cv2.resize((rays * SCALE - 0.5).astype(np.float32), size)
    seen = cv2.remap(np.dstack([page, whole]), where[..., 0], where[..., 1], cv2.INTER_LINEAR)
    on_paper = cv2.cvtColor(cv2.extractChannel(seen, 3), cv2.COLOR_GRAY2RGB)
    photo = cv2.add(
        _dimmed(cv2.cvtColor(seen, cv2.COLOR_RGBA2RGB), on_paper),
        _dimmed(_table(camera.table, size, rng), cv2.bitwise_not(on_paper)),
    )
    photo = cv2.GaussianBlur(_dimmed(photo, _light(camera, size, rng)), (0, 0), camera.blur)
    photo = _noisy(photo, camera.noise, rng)
    sharpened = cv2.addWeighted(photo, 1.5, cv2.GaussianBlur(photo, (7, 7), 1.6), -0.5, 0)
    return sharpened, np.concatenate([rays[0], rays[:, -1], rays[-1, ::-1], rays[::-1, 0]])


def scan(page: Array, whole: Array, scanner: Scanner, rng: Generator) -> Array:
    """RGB, or (rows, columns) bool from a 1-bit scanner, where True is white."""
    zoom = scanner.dpi / 25.4 / SCALE
    shape = np.array(page.shape[1::-1])
    size = np.rint(shape * zoom)[:: -1 if round(scanner.turn / 90) % 2 else 1].astype(int)
    matrix = cv2.getRotationMatrix2D((shape / 2).tolist(), scanner.turn, zoom)
    matrix[:, 2] += (size - shape) / 2
    lid = (240, 240, 240)
    page = cv2.convertScaleAbs(page, alpha=0.98)
    page[whole < 128] = lid
    picture = cv2.warpAffine(page, matrix, size.tolist(), borderValue=lid)
    picture = _noisy(cv2.GaussianBlur(picture, (0, 0), 0.6), 3.0, rng)
    if scanner.threshold is None:
        return picture
    white = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) >= scanner.threshold
    for x, y in rng.integers(0, size, (150, 2)):  # dust on the glass
        white[y : y + rng.integers(1, 4), x : x + rng.integers(1, 4)] = False
    return white


def mottle(size: tuple[int, int], grain: tuple[float, float], rng: Generator) -> Array:
    """Smooth noise with a deviation near 1, whose blotches are `grain` pixels wide and high."""
    shape = (int(size[1] / grain[1]) + 2, int(size[0] / grain[0]) + 2)
    return cv2.resize(rng.standard_normal(shape, np.float32), size, interpolation=cv2.INTER_CUBIC)


def _rays(camera: Camera, paper: Array, beyond: Array | None) -> Array:
    """(rows, columns, 2): the place on the page, in mm, that each node of the mesh looks at."""
    turn, (pitch, yaw) = np.radians(camera.turn), np.radians(camera.tilt)
    pose = cv2.Rodrigues(np.array([0, 0, turn]))[0] @ cv2.Rodrigues(np.array([pitch, yaw, 0]))[0]
    lens = np.array([*paper / 2, 0]) - DISTANCE * pose[2]

    def project(points: Array) -> Array:
        seen = (np.column_stack([points, -_height(points / paper, camera)]) - lens) @ pose.T
        return seen[:, :2] / seen[:, 2:]

    corners = project(np.array(list(CORNERS.values())) * paper)
    low, high = corners.min(0), corners.max(0)
    sides = np.array([1, 0.75] if np.argmax(high - low) == 0 else [0.75, 1])
    frame = sides * ((high - low) / sides).max() * 1.05
    start = (low + high - frame) / 2
    if beyond is not None:
        point = project(beyond[None])[0]
        shifts = np.where(point < 0, point - start, point - start - frame)
        outermost = corners[np.argmin(np.hypot(*(corners - point).T))]
        axis = np.argmin(np.minimum(outermost - low, high - outermost))
        start[axis] += shifts[axis]
    counts = np.rint(sides * camera.pixels / MESH).astype(int)
    u, v = np.meshgrid(
        *(start[k] + frame[k] * (np.arange(n) + 0.5) / n for k, n in enumerate(counts))
    )
    directions = np.dstack([u, v, np.ones_like(u)]) @ pose
    height = np.zeros_like(u)
    for _ in range(8):  # slopes are gentle, so going to and fro between ray and page converges
        reach = (-height - lens[2]) / directions[..., 2]
        hit = lens[:2] + directions[..., :2] * reach[..., None]
        height = _height(hit / paper, camera)
    return hit


def _height(shares: Array, camera: Camera) -> Array:
    """In mm above the table, at places given as shares of the page's width and height."""
    x, y = np.moveaxis(np.clip(shares, 0, 1), -1, 0)
    curled = 0.7 * x**3 + 0.4 * (1 - x) ** 4 + 0.3 * y**4 + 0.25 * (1 - y) ** 3 * (1 - x)
    return camera.curl * curled + camera.crease * np.exp(-np.abs(y - 0.5) / 0.12)


def _table(colour: tuple[int, int, int], size: tuple[int, int], rng: Generator) -> Array:
    small = (size[0] // 4, size[1] // 4)
    grain = (12 * mottle(small, (90, 2.5), rng))[..., None]
    return cv2.resize(np.clip(grain + np.array(colour, np.float32), 0, 255).astype(np.uint8), size)


def _light(camera: Camera, size: tuple[int, int], rng: Generator) -> Array:
    width, height = small = (size[0] // 4, size[1] // 4)
    x, y = np.linspace(-1, 1, width)[None], np.linspace(-1, 1, height)[:, None]
    slope = rng.uniform(-0.1, 0.1, 2)
    light = (1 + slope[0] * x + slope[1] * y - 0.08 * (x**2 + y**2)).astype(np.float32)
    if camera.shadow == "soft":
        across, down = rng.uniform(-0.7, 0.7, 2)
        light *= 1 - 0.6 * np.exp(-((((x - across) ** 2 + (y - down) ** 2) / 0.35) ** 2))
    if camera.shadow == "hard":
        shade = np.zeros_like(light)
        centre = rng.uniform(0.4, 0.6, 2) * small
        phone = cv2.boxPoints((centre.tolist(), (0.3 * width, 0.45 * height), rng.uniform(10, 80)))
        cv2.fillConvexPoly(shade, phone.astype(np.int32), 1.0)
        cv2.line(shade, centre.astype(int).tolist(), small, 1.0, width // 5)  # the arm
        light *= 1 - 0.55 * cv2.GaussianBlur(shade, (0, 0), max(small) / 450)  # about 0.7 mm
    channels = [cv2.convertScaleAbs(light, alpha=255 * share) for share in camera.light]
    return cv2.resize(cv2.merge(channels), size)


def _dimmed(picture: Array, by: Array) -> Array:
    return cv2.multiply(picture, by, scale=1 / 255)


def _noisy(picture: Array, deviation: float, rng: Generator) -> Array:
    tile = rng.normal(0, deviation, (251, 251, 1)) + rng.normal(0, deviation / 2, (251, 251, 3))
    rows, columns = picture.shape[:2]
    noise = np.tile(np.rint(tile).astype(np.int8), (rows // 251 + 1, columns // 251 + 1, 1))
    return cv2.add(picture, noise[:rows, :columns], dtype=cv2.CV_8U)
