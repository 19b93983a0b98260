"""Text set as pages in a writer's hand: one layout, saved as PDF, PNG or single-line SVG."""
