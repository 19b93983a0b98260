"""Which characters each device is about to write, so that no two write the same."""

import threading
import time

LAPSE = 20.0  # seconds without a word, after which a device is taken to be gone
MOST_DEVICES = 50


class Claims:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._held: dict[str, tuple[float, set[str]]] = {}

    def claim(self, device: str, wanted: str) -> str:
        """Gives a device those of `wanted` that are free. Returns all that the others hold."""
        with self._lock:
            now = time.monotonic()
            live = [(d, h) for d, h in self._held.items() if d != device and now - h[0] < LAPSE]
            taken = {character for _, (_, held) in live for character in held}
            self._held = dict([*live[-MOST_DEVICES:], (device, (now, set(wanted) - taken))])
            return "".join(sorted(taken))
