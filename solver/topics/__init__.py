"""The textbook, a module to a topic. Each formula is written here once, in the shape that the book prints."""
