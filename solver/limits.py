"""The largest inputs that are accepted. Past one of these comes a refusal that names it."""

FILE_BYTES = 50_000_000
ROWS = 200_000
TERMS = 30
DIGITS = 40
EXPONENT = 100
VARIANTS = 2_000
REQUEST_BYTES = 5_000_000
