"""Two players at one computer, or one against the computer: versus and doubles."""
