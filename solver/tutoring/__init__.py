"""The tutor, with no web in it: a lesson's tasks, their hints and choices, and what to practise."""
