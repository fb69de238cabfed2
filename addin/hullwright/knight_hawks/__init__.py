"""Star Frontiers: Knight Hawks, with house rules for initiative, damage and repair."""
