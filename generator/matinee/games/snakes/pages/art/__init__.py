"""Line art: snakes, pictograms and aircraft."""
