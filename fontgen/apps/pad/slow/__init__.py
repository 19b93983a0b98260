"""The pad's slow work. The server never imports it: `background` runs it elsewhere."""
