"""Line art: portraits, night scenes, slashes and drips."""
