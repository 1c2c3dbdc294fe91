"""The convention screens of the page. The static site fetches this package only when an event is opened."""
