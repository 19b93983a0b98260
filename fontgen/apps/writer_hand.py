"""A writer's hand by their name, for commands that run outside the workflow."""

from fontgen.core.choices import Method
from fontgen.core.errors import InputError
from fontgen.core.resources import DEMO_SAMPLES
from fontgen.matching.hand import Hand
from fontgen.matching.read_writer import read_writer
from fontgen.matching.select_samples import FEWEST
from fontgen.samples.own_style import read_style
from fontgen.workspace.config import Config, load_config, nearest
from fontgen.workspace.writers import DEMO, cache_of, find_writers


def hand_of(
    writer: str, cores: int, fewest: int = FEWEST, method: Method | None = None
) -> tuple[Hand, Config]:
    """Reads a writer as a build in this folder would, and returns that build's settings too.

    The hand suits `method`, or else that build's.
    """
    writers = find_writers()
    config, folders = load_config({}, list(writers)), {DEMO: DEMO_SAMPLES} | writers
    if writer not in folders:
        hint = nearest(writer, list(folders))
        raise InputError(
            f"samples: no writer {writer!r}; did you mean {hint}?",
            f"没有这位书写者，是不是 {hint}？",
        )
    templates, cache = (method or config.method) is Method.NETWORK, cache_of(writer)
    hand, _ = read_writer(folders[writer], {}, config.song, cores, fewest, cache, templates)
    return hand, config.styled(read_style(folders[writer]))
