"""Ares, the fan automa for Terraforming Mars. docs/ares.md lists its rules and our rulings."""
