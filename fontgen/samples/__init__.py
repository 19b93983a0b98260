"""Read the files in a writer's folder as labelled ink."""
