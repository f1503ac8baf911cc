"""The figures, laid out as plain geometry that any writer can draw."""
