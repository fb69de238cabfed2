"""ForeSight (1986), chapter 8: starships."""
