"""Making deriver.npz and recipes.npz: every guide held against the embedded Song font."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np
from fontTools.ttLib import TTFont

from fontgen.characters.charset import ZHUYIN, gb2312
from fontgen.characters.footprint import Footprint
from fontgen.characters.guides import NOTICE, UNITS, drawn_characters, drawn_guide
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.choices import Region
from fontgen.core.ink import Array, Ink
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map
from fontgen.methods.deriving.deriver import Deriver, embedded_deriver
from fontgen.methods.deriving.hold import Held, hold


def write_deriver() -> None:
    """GB2312 is trusted, since its Kai and its Song glyphs follow one standard."""
    Deriver.learn(drawn_characters(), set(gb2312()), usable_cores()).save(resources.DERIVER)


def write_recipes() -> None:
    """The mainland's guides amend the drawn ones, and the other regions' amend the mainland's."""
    by_glyph: dict[tuple[str, str], Held | None] = {}
    guides: dict[str, Ink | None] = {c: drawn_guide(c) for c in drawn_characters()}
    arrays = {"notice": np.array(NOTICE)}
    mainland: set[tuple[str, str]] = set()
    for face, region in enumerate(Region):
        names = TTFont(resources.SONG_FONT, fontNumber=face).getBestCmap()
        glyphs = sorted({(chr(code), name) for code, name in names.items()} - mainland)
        glyphs = [glyph for glyph in glyphs if glyph[0] not in ZHUYIN]
        new = [glyph for glyph in glyphs if glyph not in by_glyph]
        work = partial(_held, SongFont(region=region), guides)
        made = parallel_map(work, [c for c, _ in new], usable_cores(), f"Holding guides, {region}")
        by_glyph |= zip(new, made, strict=True)
        held = {c: one for c, name in glyphs if (one := by_glyph[c, name])}
        arrays |= {f"{name}_{region}": array for name, array in _packed(held).items()}
        replaced = [c for c, one in held.items() if guides.get(c) and one.recipe is not None]
        print(f"{region}: {len(replaced)} guides of {len(held)} glyphs were replaced")
        if region is Region.CN:
            guides, mainland = {c: one.guide for c, one in held.items()}, set(glyphs)
    np.savez_compressed(resources.RECIPES, allow_pickle=False, **arrays)


def _held(song: SongFont, guides: Mapping[str, Ink | None], character: str) -> Held | None:
    """A drawn guide that the mainland does not use may be just right for another region."""
    deriver, guide, drawn = embedded_deriver(), guides.get(character), drawn_guide(character)
    if song.region is not Region.CN and drawn and guide and len(drawn) != len(guide):
        held = hold(deriver, song, character, drawn)
        if held and held.recipe is None:
            whole = [ord(character), 0, len(drawn), UNITS, UNITS, 0, 0]
            return replace(held, recipe=np.array([whole]))
    return hold(deriver, song, character, guide)


def _packed(held: Mapping[str, Held]) -> dict[str, Array]:
    """Each row starts with a character's code. Columns compress better than rows."""
    recipes = ((c, one.recipe) for c, one in held.items() if one.recipe is not None)
    rows = [[ord(c), *row] for c, recipe in recipes for row in recipe]
    rooms = [
        [ord(c), *np.rint(UNITS * np.array(Footprint.of(h.template)))] for c, h in held.items()
    ]
    return {
        "rows": np.array(rows, np.int32, order="F"),
        "footprints": np.array(rooms, np.int32, order="F"),
    }
