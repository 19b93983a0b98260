"""Show what was built: proof.html for people, and report.json for scripts."""
