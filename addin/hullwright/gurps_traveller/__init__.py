"""Streamlined space combat for GURPS Traveller."""
