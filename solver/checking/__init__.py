"""Checking a hand calculation, by finding the working that gives the student's number."""
