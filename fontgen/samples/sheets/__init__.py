"""Our printed sheets: their layout, and finding their cells in a photo or a scan."""
