"""The paper's experiments (section 4), on one writer."""
