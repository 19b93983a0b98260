"""What a character's guide says of its shape: its knots, their contacts, and its rivals."""

from dataclasses import dataclass

from fontgen.core.ink import Array, Ink
from fontgen.methods.structure.contacts import Contacts
from fontgen.methods.structure.knots import knots_of, radius_of
from fontgen.methods.structure.rivals import Rival, rivals_of, traits
from fontgen.methods.structure.water_radical import plain_strokes

TOWARD_RIVAL = 0.35  # of the way from a character to its rival: the middle, less a margin


@dataclass(frozen=True)
class GuideStructure:
    knots: Array
    contacts: Contacts
    rivals: list[Rival]
    plain: int
    """How many of its first strokes would make another character if they were joined up."""

    @staticmethod
    def of(character: str, guide: Ink) -> GuideStructure:
        knots = knots_of(guide)
        contacts = Contacts.of(knots)
        return GuideStructure(
            knots, contacts, rivals_of(character, knots, contacts), plain_strokes(knots)
        )

    def leans_to_rival(self, knots: Array) -> bool:
        """Whether strokes at `knots` are too like another character with the same strokes.

        The reader is poor at this: it is trained to overlook small gaps and changes of length.
        """
        if not self.rivals:
            return False
        knots = knots * (radius_of(self.knots) / (radius_of(knots) or 1))
        change = traits(knots, Contacts.of(knots)) - traits(self.knots, self.contacts)
        return any((rival.weights @ change).real > TOWARD_RIVAL for rival in self.rivals)
