"""A battle: a roster, and a log of events that changes what each ship has left."""
