"""The bundled problems and their data."""
