"""What is seen and heard: the world, its components and its systems. Internal."""
