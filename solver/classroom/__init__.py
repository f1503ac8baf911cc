"""A whole class: new data for each student, the folder that holds it, and the marks."""
