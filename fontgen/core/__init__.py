"""What every part uses: ink, geometry, the pen, files, caches, processes and messages."""
