"""What the views are built from: base classes, the menu, and shared layouts."""
