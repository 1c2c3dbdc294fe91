"""Things to hold. Each stands upright, with the hand that holds it at the origin."""

from matinee.design.picture import Shape, circle
from matinee.games.slashfest.pages.art.pen import Drawing, cloud, discs, pair, rod, solid, stroke

_POLE, _GRIP = rod("M0 4V-11"), rod("M0 1.6V-2.4", "shadow", 0.9)

PROPS: dict[str, Drawing] = {
    "knife": [solid("M-.7-2.4V-12Q2.4-8.6 1.9-2.4z"), stroke("M1.1-3.2Q1.4-7 .2-9.6", "rule"), _GRIP],
    "cleaver": [solid("M-.6-2.4V-9.6H2.8V-3.4H.6V-2.4z"), solid(circle(0.4, -8.6, 0.35)), _GRIP],
    "cake slice": [solid("M0-2.4L-2-4.4L0-13L2-4.4z"), _GRIP],
    "axe": [_POLE, solid("M.9-11H-.8L-2.8-12.2Q-3.8-9.6-2.8-7.2L-.8-8.8H.9z")],
    "pick": [solid("M-.35-2L0-10L.35-2z"), rod("M0 1.4V-2.4", weight=1.2)],
    "icicle": [solid("M-1.1 2L-.9-4L-.5-5L0-12.6L.6-6L1.2 2z")],
    "ice axe": [_POLE, solid("M-3.4-9.4Q-1-12.4 2.4-11.6V-10Q-1-10.8-3.4-9.4z")],
    "mallet": [_POLE, solid("M-2.6-12.6H2.6V-8.6H-2.6z", "straw"), pair(stroke("M1.7-12.6V-8.6"))],
    "scythe": [rod("M0 4V-18"), solid("M.6-18.8Q-6-21.4-11.6-17Q-5-18.6.6-16.8z")],
    "fork": [rod("M0 4V-8"), rod("M-1.7-13V-9.6Q0-7 1.7-9.6V-13M0-8V-13.4", "paper", 0.35)],
    "tuning fork": [rod("M0 1V-4M-.9-10V-5Q0-3.2.9-5V-10", "paper", 0.45)],
    "shears": [
        pair(solid("M-.8-3L1.9-12.4Q2.2-7 .4-3z"), rod("M.3-3.4L1.1 1.6", "shadow", 0.6)),
        solid(circle(0, -4, 0.35)),
    ],
    "shovel": [_POLE, solid("M-2-8V-11.6Q-1.6-13.4 0-14.2Q1.6-13.4 2-11.6V-8z", "mist"), stroke("M0-8V-11")],
    "oar": [_POLE, solid("M0-6Q-1.8-8-1.6-14H1.6Q1.8-8 0-6z", "straw"), stroke("M-1.3-12H1.3", "red", 0.6)],
    "hook": [rod("M0 4V-9"), rod("M0-9V-13.6M0-10.4C3-10 3-13 1.6-13", "paper", 0.4)],
    "saw": [
        solid("M-1.2-3V-12.4Q0-14.4 1.2-12.4V-3z", "mist"),
        Shape("M-1.5-3V-12.4Q0-15 1.5-12.4V-3", stroke="ink", weight=0.4, dash=(0.2, 0.7)),
        solid("M-2-3.6H2V1H-2z", "straw"),
    ],
    "stick": [rod("M0 4V-13", "paper", 1), stroke("M-.4-3H.4M-.4-5H.4M-.4-7H.4M-.4-9H.4M-.4-11H.4", weight=0.5)],
    "baton": [rod("M0 4V-10", "paper", 0.4), solid(circle(0, -10.4, 1.1), "straw")],
    "wrench": [rod("M0 2V-7", "mist", 1), solid("M-.7-10.6V-8.6H.7V-10.6C3.4-9 1.8-6.4 0-6.4S-3.4-9-.7-10.6z", "mist")],
    "crank": [rod("M0 2V-5H1.8V-11H0", "cloth", 0.8)],
    "needles": [
        pair(rod("M-.6 1L1.8-10", "paper", 0.25)),
        solid(circle(0, -3.6, 1.9), "straw"),
        stroke("M-1.6-4.4Q0-4.6 1.4-2.6M-.8-5.2Q1-5 1.8-3.6M-1.8-3.2Q-.4-3.2.4-1.9"),
    ],
    "umbrella": [
        rod("M0 2V-13.6", "shadow", 0.2),
        solid("M0-13L1.8-4L.6-4.6L0-3.6L-.6-4.6L-1.8-4z", "cloth"),
        stroke("M0-12V-4"),
    ],
    "twine": [
        solid(circle(0, -3, 2.2), "straw"),
        stroke("M-2-3.8Q0-4 1.6-1.6M-1-4.9Q1.2-4.6 2.1-3M-2.1-2.4Q-.6-2.4.3-.9"),
    ],
    "balloon": [stroke("M0 0Q.8-4 0-8"), solid("M0-8C-4-10-2.6-14.4 0-14.4S4-10 0-8z")],
    "floss": [
        rod("M0 1V-6", "paper", 0.3),
        cloud(discs(1.4, (-0.8, -6.4), (0.8, -6.6), (-0.7, -8.4), (0.9, -8.6), (0, -10)), "bleed"),
    ],
    "letter": [solid("M-2.6-4.6H2.6V-.8H-2.6z"), stroke("M-2.6-4.6L0-2.4L2.6-4.6")],
    "clipboard": [
        solid("M-2.2-6.6H2.2V-.4H-2.2z"),
        solid("M-.9-7.1H.9V-6H-.9z", "cloth"),
        stroke("M-1.3-4.8H1.3M-1.3-3.6H1.3M-1.3-2.4H.4", "soft"),
    ],
    "jar": [
        solid("M-1.5-6.4Q-2.3-6-2.3-5V-.6H2.3V-5Q2.3-6 1.5-6.4z", "mist"),
        solid("M-1.7-7.4H1.7V-6.4H-1.7z", "straw"),
        solid("M-1.4-4.4H1.4V-2.4H-1.4z"),
    ],
    "tube": [solid("M-.9-8V0H.9V-8z"), Shape("M-.6-5H.6V0H-.6z", "blood"), solid("M-1.1-9H1.1V-7.8H-1.1z", "cloth")],
    "pillow": [solid("M-2.8-7.4Q0-6.6 2.8-7.4Q2.2-4 2.8-.2Q0-1-2.8-.2Q-2.2-4-2.8-7.4z")],
    "phone": [
        stroke("M.7-6V-10", weight=0.5),
        solid("M-1.2-6.6H1.2V.6H-1.2z", "mist"),
        stroke("M-.5-5.4H.5M-.5-3.4H.5M-.5-2.4H.5", weight=0.5),
    ],
    "receiver": [rod("M-1-6C1-6 1 1-1 1", "paper", 1.2), stroke("M0 2Q2 2 1.4 3T2 4")],
    "camera": [
        solid("M-2.6-4.4H2.6V-.8H-2.6zM.6-4.4V-6H2.2V-4.4z", "cloth"),
        solid(circle(0, -2.7, 1.3)),
        Shape(circle(0, -2.7, 0.7), "ink"),
    ],
    "microphone": [rod("M0 1.6V-4", "shadow", 0.6), solid(circle(0, -4.8, 1.2), "cloth")],
    "megaphone": [solid("M-.6-1L-2.2-7H2.2L.6-1z"), rod("M-2.2-7H2.2", "blood", 0.5)],
    "torch": [Shape("M-1-5L-2.8-12H2.8L1-5z", "paper"), solid("M-.7 1.6V-3L-1.3-5H1.3L.7-3V1.6z", "cloth")],
    "lens": [_GRIP, solid(circle(0, -4.8, 2.2), "shadow"), solid(circle(0, -4.8, 1.8))],
    "ladle": [rod("M0 2V-7", "mist", 0.4), solid(circle(0, -8, 1.7), "mist"), stroke("M-.9-8Q-.8-7.1 0-7")],
    "guitar": [
        solid("M0-3C3-3 1.6 0 2.6 1.4C4 5-4 5-2.6 1.4C-1.6 0-3-3 0-3z", "skin-3"),
        rod("M0 0V-10", "chestnut", 0.6),
        solid("M-.8-12H.8V-9.8H-.8z", "skin-3"),
    ],
    "bugle": [solid("M-.3 2V-5Q-.5-7.4-2-8.4H2Q.5-7.4.3-5V2z", "straw"), rod("M.3-4C2.4-4 2.4.6.3.6", weight=0.3)],
    "arrow": [rod("M0 3V-10", weight=0.25), solid("M0-12.4L1-9.6H-1z", "cloth")],
    "brush": [rod("M0 2V-6", weight=0.5), solid("M-.7-6Q-1.6-8 .2-10.2Q1.6-8 .7-6z")],
    "pencil": [solid("M-.6 2V-6L0-8L.6-6V2z", "straw"), stroke("M-.5-6H.5M0-7.8V-7.2")],
    "mop": [_POLE, rod("M0-11Q-2-11-2-7M0-11Q-1-10-.8-6.6M0-11Q1-10 .8-6.6M0-11Q2-11 2-7", "paper", 0.45)],
    "flag": [_POLE, solid("M.4-11.4L3.2-10.8V-6.4L.4-7z", "skin-3")],
    "keys": [stroke(circle(0, -1.8, 1.3), weight=0.4), pair(rod("M.5-3L1.5-7.2L2.3-7M1.2-5.8L2-5.6", weight=0.3))],
    "cup": [
        solid("M-1.7-4.4H1.7L1.3-.8H-1.3z"),
        stroke("M1.7-3.8C3.2-3.8 3-1.8 1.5-1.8M-.5-5.2Q-1.2-6-.5-6.8T-.5-8.2M.7-5.2Q0-6 .7-6.8"),
    ],
    "bottle": [solid("M-1.3 1V-4.4L-.5-5.8V-8H.5V-5.8L1.3-4.4V1z", "skin-5"), solid("M-1.3-3.8H1.3V-1.8H-1.3z")],
    "sandwich": [solid("M-2.4-1L0-5.4L2.6-1z", "straw"), stroke("M-1.4-1.6L.4-4.4", "red", 0.5)],
    "skis": [pair(solid("M.2 4V-13Q.4-14.6 1-15Q1.6-14.4 1.6-13V4z", "blood"))],
    "gift": [solid("M-2.3-5H2.3V-.6H-2.3z"), stroke("M0-.6V-5C-3-8-2-4.8 0-5C2-4.8 3-8 0-5M-2.2-3H2.2", weight=0.4)],
    "puppet": [
        solid("M-2 1Q-2.4-3 0-3T2 1z", "cloth"),
        solid(circle(0, -5, 2.1), "straw"),
        Shape(discs(0.35, (-0.8, -5.4), (0.8, -5.4)) + "M-2-5.8C-2-8 2-8 2-5.8Q0-7-2-5.8z", "ink"),
        stroke("M-.7-3V-4.2H.7V-3"),
    ],
}


def held(prop: str, skin: str) -> Drawing:
    fist = solid("M-1-1.2H.9Q1.5-1.2 1.5-.4V1Q1.5 1.8.7 1.8H-.7Q-1.5 1.8-1.5 1V-.6Q-1.5-1.2-1-1.2z", skin)
    return [*PROPS[prop], fist, stroke("M-1.4-.2H.2M-1.4.8H.2", weight=0.16)]
