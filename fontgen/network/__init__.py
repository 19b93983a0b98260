"""The stage that trains the network on a writer's samples (paper, section 3)."""
