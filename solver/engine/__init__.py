"""Formulas, their one evaluator, and the steps that it records. Knows nothing of regression."""
