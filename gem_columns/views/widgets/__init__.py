"""What views are built from."""
