"""A whole ship, in the book's order: `specification`, `fittings`, then `construction`."""
