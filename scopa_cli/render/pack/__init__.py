"""The drawn pack, in SVG, which every page uses."""
