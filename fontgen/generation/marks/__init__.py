"""Letters, digits and punctuation in a writer's hand: the written ones, and imitations."""
