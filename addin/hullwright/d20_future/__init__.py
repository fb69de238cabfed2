"""d20 Future, with house rules for starship combat in three dimensions."""
