"""What is asked: options, problem files, the model's terms and their units."""
