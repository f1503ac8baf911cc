"""The sheets' sentences, layout, styles, plots and fonts."""
