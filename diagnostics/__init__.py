"""Measures, checks, the HTML report and the viewer. Private: use them through the `recon` command."""
