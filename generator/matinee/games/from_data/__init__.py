"""Games that are made of data files. `factory.py` turns such files into an ordinary `Game`."""
