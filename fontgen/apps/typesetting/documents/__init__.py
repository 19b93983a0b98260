"""From plain text, Markdown or a Word file to paragraphs and tables."""
