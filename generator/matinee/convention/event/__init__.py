"""An event as one value, its file, and the migrations from what earlier versions saved."""
