"""Point set registration, shared by template normalization and sample matching."""
