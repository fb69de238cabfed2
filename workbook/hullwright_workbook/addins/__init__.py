"""Builds the two add-ins from the function registry, and installs them."""
