"""The worked example: a turn that the simulator played. A test holds it to the simulator's record."""

from matinee.games.air_force_one.skirmish.mission import Strike

SEED, TURN = "153", 3
START, END = "Forward Cargo Hold", "Main Entrance"
STRIKES = (
    Strike("Star", "Lieutenant", needs=5, dice=(3, 2)),
    Strike("Lieutenant", "Star", needs=9, dice=(2, 3)),
    Strike("Co-star", "Lieutenant", needs=4, dice=(3, 6)),
    Strike("Lieutenant", "Star", needs=11, dice=(2, 1)),
    Strike("Minion 4", "Star", needs=10, dice=(3, 5)),
    Strike("Minion 5", "Star", needs=10, dice=(6, 1)),
)
