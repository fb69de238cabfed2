"""Answers the three questions that ForeSight's author left open, and writes the manual's page.

python -m examples.three_answers --out my-answers [--tables DIR] [--runs N]
"""
