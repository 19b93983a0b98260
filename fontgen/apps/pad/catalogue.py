"""A writer's samples as the page lists them: by character, the doubtful first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from fontgen.apps.pad.inventory import Held, State
from fontgen.apps.pad.messages import Json
from fontgen.apps.pad.sample_store import small_picture
from fontgen.samples.choices import SampleChoice

PAGE = 48  # characters
RANKS = (State.GLYPH, State.ALTERNATE, State.UNUSED, State.LEFT_OUT, State.DROPPED)
SURE = -100.0  # the doubt of a sample that nobody doubts


def as_chosen(samples: Iterable[Held], choices: Sequence[SampleChoice]) -> list[Held]:
    """Applies choices that the inventory may not have seen yet, so that a tap shows at once."""
    chosen = {choice.key: choice for choice in choices}
    found = []
    for held in samples:
        choice = chosen.get(held.key) or chosen.get((held.source, "", 0))
        if choice and choice.action == "drop":
            held = held.model_copy(update={"state": State.DROPPED, "label": held.character})
        elif choice and choice.character and held.chosen != choice.when:
            sure = {"state": State.GLYPH, "reason": "", "looks_like": "", "doubt": None}
            label = choice.label or held.character
            held = held.model_copy(update={"label": label, "chosen": choice.when, **sure})
        found.append(held)
    return _with_one_glyph(found)


def by_character(samples: Iterable[Held], search: str, start: int, folder: Path) -> Json:
    """One page of the characters, each with the sample that most needs a look."""
    groups: dict[str, list[Held]] = defaultdict(list)
    for held in samples:
        if not search or held.label in search or held.character in search:
            groups[held.label].append(held)
    faces = sorted(map(_face, groups.values()), key=_urgency, reverse=True)
    return {
        "total": len(faces),
        "doubtful": sum(map(is_doubtful, faces)),
        "characters": [
            shown(held, folder) | {"count": len(groups[held.label])}
            for held in faces[start : start + PAGE]
        ],
    }


def versions(samples: Iterable[Held], character: str, folder: Path) -> list[Json]:
    """Every sample of one character: its glyph, and then the latest first."""
    own = [held for held in samples if held.label == character][::-1]
    own.sort(key=lambda held: (held.state is not State.GLYPH, held.state is State.DROPPED))
    return [shown(held, folder) for held in own]


def written(samples: Iterable[Held]) -> set[str]:
    return {held.label for held in samples if held.state in RANKS[:3]}


def rejected(samples: Iterable[Held]) -> dict[str, Held]:
    """Each character's latest sample, where that cannot be used. A page's are not counted."""
    latest = {h.label: h for h in samples if not h.number and h.state is not State.DROPPED}
    return {character: held for character, held in latest.items() if held.state is State.LEFT_OUT}


def shown(held: Held, folder: Path) -> Json:
    ink = held.ink or small_picture(folder / held.source)
    return held.model_dump() | {"ink": ink, "doubtful": is_doubtful(held)}


def is_doubtful(held: Held) -> bool:
    return held.state is State.LEFT_OUT or (held.state is State.GLYPH and bool(held.looks_like))


def _with_one_glyph(samples: list[Held]) -> list[Held]:
    """Of several that claim to be a character's glyph, the one last chosen or written is."""
    claims = [held for held in samples if held.state is State.GLYPH]
    claims.sort(key=lambda held: max(held.chosen, held.when or 0))
    glyphs = {held.label: held for held in claims}
    return [
        held.model_copy(update={"state": State.UNUSED})
        if held.state is State.GLYPH and glyphs[held.label] is not held
        else held
        for held in samples
    ]


def _face(own: Sequence[Held]) -> Held:
    """The latest sample if it was rejected, and otherwise the best."""
    return rejected(own).get(own[0].label) or min(own, key=lambda held: RANKS.index(held.state))


def _urgency(held: Held) -> tuple[bool, bool, float]:
    doubt = SURE if held.doubt is None else held.doubt
    return held.state is not State.DROPPED, is_doubtful(held), doubt
