"""Training the reader, on open data and simulated handwriting. No build runs this."""
