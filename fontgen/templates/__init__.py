"""Templates: stroke guides normalized onto the skeletons of Song glyphs (paper, section 4)."""
