"""A battle: who takes part, how each ship moves, and what each one does."""
