"""From a solved problem to a Sheet: what to show, in what order and in what words."""
