"""What was found in a writer's folder."""

from dataclasses import dataclass, field, replace

from fontgen.core.report import Note, ShownPage
from fontgen.core.sample import Sample
from fontgen.samples.choices import Choices
from fontgen.samples.review import Review


@dataclass
class Contents:
    """What a writer's folder holds. Lists are in the order of files, then of places in them."""

    review: Review
    choices: Choices = field(default_factory=Choices)
    samples: list[Sample] = field(default_factory=list)
    """Dated samples of one character are in the order of their dates."""
    ignored: list[Sample] = field(default_factory=list)
    """Those of the files that are read."""
    left_out: list[Note] = field(default_factory=list)
    pages: list[ShownPage] = field(default_factory=list)
    found: set[tuple[str, str]] = field(default_factory=set)
    """The sources and characters that the review may name."""
    insisted: set[Sample] = field(default_factory=set)
    """Those that it says to use."""
    read_as: dict[Sample, str] = field(default_factory=dict)
    """The earlier label of each that it relabels."""
    unread: list[Note] = field(default_factory=list)
    """Pages for which the models were lacking."""

    @property
    def insisted_places(self) -> set[int]:
        return {k for k, sample in enumerate(self.samples) if sample in self.insisted}

    def add(self, sample: Sample) -> None:
        """Adds it under the label that the review gives."""
        name = sample.source, sample.character, sample.number
        label, chosen = self.review.label(*name), self.review.chosen(*name)
        sample = replace(sample, character=label, chosen=chosen)
        if label != name[1]:
            self.read_as[sample] = name[1]
        if self.review.uses(*name):
            self.insisted.add(sample)
        self.samples.append(sample)
