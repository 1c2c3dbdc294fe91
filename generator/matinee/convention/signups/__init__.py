"""Reading a sign-up sheet as a list of people."""
