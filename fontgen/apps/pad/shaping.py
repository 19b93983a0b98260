"""What a writer decides about their font: its style, and single glyphs."""

from collections.abc import Iterable
from contextlib import suppress

from fontgen.apps.pad.messages import Bar, Json, Lock, Specimen
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.service import PadService
from fontgen.characters.charset import USUAL
from fontgen.core.archives import load_array
from fontgen.core.cache import DAMAGE
from fontgen.core.errors import InputError
from fontgen.core.pen import DEFAULT_PEN
from fontgen.fonts.names import font_names
from fontgen.samples.choices import read_choices
from fontgen.samples.own_style import OwnStyle, read_style
from fontgen.workspace.config import Config
from fontgen.workspace.writers import WORK, find_writers


def get_ready(pad: PadService, wanted: Specimen) -> None:
    """Has the studio load this writer's build before it is needed, unless another needs it now."""
    if pad.helpers.studio.is_idle:
        pad.helpers.studio.ask("studio.get_ready", pad.writer, wanted.text)


def review(pad: PadService) -> Json:
    """The generated glyphs that are misread most often, and what the writer has decided."""
    choices, written = read_choices(pad.folder), pad.written(pad.samples())
    return {
        "doubtful": "".join(
            c for c in pad.output.report().doubtful if c not in written and c not in choices.glyphs
        ),
        "locked": "".join(c for c in choices.glyphs if c not in written),
        "barred": choices.barred_donors,
    }


def candidates(pad: PadService, character: str) -> Json:
    choices = read_choices(pad.folder)
    found = pad.helpers.studio.answer(
        "studio.candidates", pad.writer, character, pad.config(), choices
    )
    return found | {"locked": character in choices.glyphs, "barred": choices.barred_donors}


def lock(pad: PadService, wanted: Lock) -> None:
    pad.require_writing()
    own = {wanted.character: wanted.strokes} if wanted.strokes else {}
    pad.store.choose(
        lambda old: {"glyphs": {c: g for c, g in old.glyphs.items() if c != wanted.character} | own}
    )


def bar(pad: PadService, wanted: Bar) -> None:
    pad.require_writing()
    character = wanted.character
    pad.store.choose(
        lambda old: {
            "barred_donors": old.barred_donors.replace(character, "") + character * wanted.barred
        }
    )


def style(pad: PadService) -> Json:
    """What the writer chose, and what holds where they chose nothing."""
    usual, pen = pad.config(OwnStyle()), DEFAULT_PEN
    with suppress(*DAMAGE):
        pen = float(load_array(WORK / pad.writer / "strokes.npz", "pen")[0])
    names = font_names(pad.writer, *usual.families(pad.writer), region=usual.region)
    more = {"pen": usual.pen or round(pen, 3), "family": names.family, "family_zh": names.family_zh}
    return {
        "standards": USUAL[usual.region],
        "own": read_style(pad.folder).settings,
        "usual": usual.model_dump(include=set(OwnStyle.model_fields)) | more,
    }


def set_style(pad: PadService, wanted: OwnStyle) -> None:
    pad.require_writing()
    usual = pad.config(OwnStyle())
    if _names(pad.writer, usual.styled(wanted)) & {*_others_names(pad.writer, usual)}:
        raise Refusal("name-taken")
    pad.store.set_style(wanted)


def specimen(pad: PadService, wanted: Specimen) -> bytes:
    config, choices = pad.config(wanted.style), read_choices(pad.folder)
    return pad.helpers.studio.answer("studio.specimen", pad.writer, wanted.text, config, choices)


def rewritten(pad: PadService, text: str) -> bytes:
    """A font of the pad's latest sample of each character, for the time until the next build."""
    entries = sorted(pad.store.known, key=lambda entry: entry.when)
    if not (files := {entry.character: entry.path for entry in entries if entry.character in text}):
        raise Refusal("no-sample")
    return pad.helpers.studio.answer(
        "studio.rewritten", pad.writer, [*files.values()], pad.config()
    )


def _names(writer: str, config: Config) -> set[str]:
    names = font_names(writer, *config.families(writer), region=config.region)
    return {names.family.casefold(), names.family_zh.casefold()}


def _others_names(writer: str, usual: Config) -> Iterable[str]:
    for other, folder in find_writers().items():
        with suppress(InputError):
            yield from _names(other, usual.styled(read_style(folder))) if other != writer else ()
