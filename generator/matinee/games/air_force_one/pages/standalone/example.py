"""The worked example: a turn that the simulator played. A test holds it to the simulator's record."""

from matinee.games.air_force_one.skirmish.mission import Strike

SEED, TURN = "396", 4
START, END, NEXT = "Forward Cargo Hold", "Main Entrance", "Security Corridor"
STRIKES = (
    Strike("Star", "Lieutenant", needs=5, dice=(4, 4)),
    Strike("Lieutenant", "Star", needs=9, dice=(3, 6)),
    Strike("Co-star", "Lieutenant", needs=4, dice=(3, 1)),
    Strike("Star", "Lieutenant", needs=5, dice=(3, 2)),
    Strike("Lieutenant", "Star", needs=11, dice=(5, 6)),
    Strike("Minion 6", "Co-star", needs=10, dice=(5, 2)),
    Strike("Thug 2", "Co-star", needs=8, dice=(6, 2)),
)
