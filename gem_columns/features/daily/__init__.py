"""The daily challenge, and its calendar."""
