"""Sheets that look as if they say one thing and say another. Each is read rightly or raises a question."""

import io
import json

import openpyxl
import pytest

from benchmarks import sign_ups
from matinee import MatineeError
from matinee.convention.signups.cells import gist_of
from tests.convention.signups.support import answered, read, seats, workbook

GISTS = {
    "Yes, count me in": "yes",
    "No, but keep me informed": "no",
    "baja, tiene examen": "out",
    "Al final no viene": "out",
    "Lista de espera (plazas agotadas)": "waiting",
    "Invited": "out",
    "(OK)": "reluctant",
    "Happy to GM": "either",
    "Not cancelled": "",
    "Refund denied": "",
    "Promoted from waitlist": "",
    "Not confirmed": "",
    "Yes, but not before noon": "",
    "Former GM": "",
    "Blade Runner": "",
    "The Waiting Room": "",
}


@pytest.mark.parametrize("text", GISTS)
def test_a_gist_rests_on_words_that_are_understood(text):
    assert gist_of(text) == GISTS[text]


def yes_and_no(heading):
    return f"Name|Game|{heading}\nAda|Snakes|Yes\nBen|Snakes|No"


@pytest.mark.parametrize(
    "heading",
    [
        "Are you coming alone?",
        "Kommst du alleine?",
        "Will a parent be attending?",
        "Are you coming to the university games night?",
        "Will you attend both days?",
        "Happy to go on the waiting list?",
        "Confirmation sent",
        "Does the GM need to know anything?",
        "Do you want a table with a GM?",
    ],
)
def test_a_yes_or_no_that_may_be_about_something_else_is_a_question(heading):
    assert len(read(yes_and_no(heading)).questions) == 1
    assert seats(answered(yes_and_no(heading), "ignore")) == "Ada/S; Ben/S"


# Each sheet, with an answer and the seats that it then has.
ASKING = {
    "Name|Game|Message\nAda|Snakes|I'm the GM for this one, so I don't need a seat": ("gm", "Ada/S/gm"),
    "Name|Game|Is Returned\nAda|af1|False\nBen|af1|True": ("cancelled", "Ada/A"),
    "Name|Comment\nAda|af1\nBen|\nCy|Snakes please": ("game", "Ada/A; Ben/any; Cy/S"),
    "Name|Game|Age\nAda|af1|30\nBen|af1|40\nExported by Sam": ("skip", "Ada/A; Ben/A"),
    "Name|Game\nAbbott, jean|af1": ("whole", "Abbott jean/A"),
    "Name|Item\nAda|af1 (1)\nBen|Snakes (2)": ("1", "Ada/A; Ben/S; Ben (guest 1)/S/with Ben"),
    "People who have told us that they are not coming\nName|Game\nAda|af1": ("skip", ""),
    "Name|Game|Also\nAda|af1|Tom\nBen|af1|": ("guests", "Ada/A; Tom/A/with Ada; Ben/A"),
    "Name|Game|Notes\nAda|af1|\nBen|af1|broke a leg, so give his place to Cy": ("leave-out", "Ada/A"),
    "Wendy Marsh - af1\nZach Turner - af1\nGil Hall - Snakes": ("person", "Wendy Marsh/A; Zach Turner/A; Gil Hall/S"),
    "Name|Game|Notes\nAda|Snakes|swap me to af1 please": ("play-air-force-one", "Ada/A>S"),
    "Name|Slot|Notes\nAda|Sat 10am|moved to Sat 2pm": ("move", "Ada/Sat 2pm/any"),
    "Name|Status|Notes\nAda|waiting|off the waiting list, now confirmed": ("promote", "Ada/any"),
    "Name|Game|Notes\nAda|af1|+1": ("guest", "Ada/A; Ada (guest 1)/A/with Ada"),
    "Name|Phone\nAda|07700 900121 (GM)\nBen|07700 900122": ("gm", "Ada/any/gm; Ben/any"),
    "Name|Qty\nAda|1\nBen|1 (waiting list)": ("wait", "Ada/any; Ben/any/waitlisted"),
    "Name|Table\nAda|1\nBen|1\nCy|ask Jo": ("any", "Ada/any/#1; Ben/any/#1; Cy/any"),
    "Nome|Sobrenome\nAda|Lovell\nBen|Okoro": ("last", "Ada Lovell/any; Ben Okoro/any"),
    "Event|Name\nSnakes|Ada\n|Ben\naf1|Cy\n|Di": ("above", "Ada/S; Ben/S; Cy/A; Di/A"),
    "Snakes (2/6)|Slash-fest (1/5)\nAda Lo|Ben Wu\nCy Fox|": ("seats", "Ada Lo/S; Ben Wu/F; Cy Fox/S"),
    "Name|Game\nAda & Ben Lo|af1": ("several", "Ada Lo/A; Ben Lo/A/with Ada Lo"),
    "#|Name\nGM|Ada\n1|Ben\n2|Cy\n3|Di": ("gm", "Ada/any/gm; Ben/any; Cy/any; Di/any"),
    "Snakes\nAda Lovell\nSubs: Sam Reid": ("wait", "Ada Lovell/S; Sam Reid/S/waitlisted"),
    "Snakes|Slash-fest\nAda Lovell|not in use\nBen Okoro|": ("skip", "Ada Lovell/S; Ben Okoro/S"),
    "Name\nAda Lovell\nHelping out:\nEd Marsh": ("skip", "Ada Lovell/any"),
    "Name|Slot\nAda Lo - Snakes|\nBen Wu|Sat 10am": ("person", "Ada Lo/S; Ben Wu/Sat 10am/any"),
    "Name|Email\nCamp Blood: Slash-fest|\nAda Lo|a@example.org": ("heading", "Ada Lo/F"),
    "Name\nAda Lo - Sat 10am, nut allergy\nBen Wu - Sat 2pm": ("slot", "Ada Lo/Sat 10am/any; Ben Wu/Sat 2pm/any"),
    "Name|Game\n(Ada Lo)|af1\nBen Wu|af1": ("whole", "Ada Lo/A; Ben Wu/A"),
    "Host|Central Library\nName|Game\nAda|af1": ("skip", "Ada/A"),
    "Name|Guest Type\nAda|Primary\nBen|Primary\nCy|Primary\nDi|Plus One": (
        "ignore",
        "Ada/any; Ben/any; Cy/any; Di/any",
    ),
    "Order|Name|Ticket|Guest\n1001|Ada|af1|No\n1001|Ben|af1|Yes": ("ignore", "Ada/A; Ben/A"),
    "Name|Session\nAda|1\nBen|2\nCy|3\nDi|1": ("slot", "Ada/1/any; Ben/2/any; Cy/3/any; Di/1/any"),
    "Name|Items\nAda|1 x Snakes, 1 x af1": ("guest", "Ada/S; Ada (guest 1)/A"),
    "Name|Ticket\nAda|Adult, Child": ("1", "Ada/any; Ada (guest 1)/any/with Ada"),
    "Name|Items\nAda|af1 (1 x Adult, 1 x Child)\nBen|af1": ("1", "Ada/A; Ada (guest 1)/A/with Ada; Ben/A"),
    "Name|Sat|Sun\nAda|✓|x\nBen|✓|✓": ("none", "Ada/Sat/any; Ben/Sat/any; Ben/Sun/any"),
    "|Snakes|af1\nAda|OK|\nBen||\nCy||OK": ("leave-out", "Ada/S; Cy/A"),
    "Name|Sat|Sun|If you agreed to GM, when?\nAda|Snakes|af1|Sat\nBen|Snakes|af1|": (
        "volunteer",
        "Ada/Sat/S/gm; Ada/Sun/A; Ben/Sat/S; Ben/Sun/A",
    ),
    "Name|Which game on your day off?\nAda|af1": ("game", "Ada/A"),
    "Name|Unavailable\nAda|Saturday\nBen|Sunday": ("ignore", "Ada/any; Ben/any"),
    "Name|Preferred group size\nAda|4\nBen|5": ("ignore", "Ada/any; Ben/any"),
    "Name|Which games have you played before?\nAda|af1": ("ignore", "Ada/any"),
    "Name|Game\nAda|Blade Runner": ("offer", "Ada/Blade Runner"),
    "Name|Game\nAda|Slash-fest if af1 is full": ("yes", "Ada/F>A"),
    "Name|Slot\nAda|Sat 10am\nBen|Sat 10": ("sat-10am", "Ada/Sat 10am/any; Ben/Sat 10am/any"),
    "Name|Slot\nAda|Round 2 (3pm)\nBen|round 2": ("round-2-3pm", "Ada/Round 2 (3pm)/any; Ben/Round 2 (3pm)/any"),
    "Name\nAda Lo + Ben Wu": ("several", "Ada Lo/any; Ben Wu/any/with Ada Lo"),
    "Name\nAda Lo (and Ben)": ("guest", "Ada Lo/any; Ada Lo (guest 1)/any/with Ada Lo"),
    "Name\nAda\ne.g. Jane Doe": ("skip", "Ada/any"),
    "Name|Notes\nAda|\nBen|won't manage it after all": ("leave-out", "Ada/any"),
    "Nombre|Estado del pago\nAda|Pagado\nBen|Anulado": ("leave-out", "Ada/any"),
    "Name|Staff use\nAda|\nBen|Cancelled by phone": ("leave-out", "Ada/any"),
    "Name|Ticket\nAda|Standard\nBen|Online viewing pass": ("leave-out", "Ada/any"),
    "Name|Cancellation reason\nAda|\nBen|Illness": ("leave-out", "Ada/any"),
    "Name|Refunded\nAda|£0.00\nBen|£12.00": ("leave-out", "Ada/any"),
    "Name|T-shirt|Quantity\nAda|M|2\nBen|L|1": ("ignore", "Ada/any; Ben/any"),
    "Name|Ticket\nAda|af1 (2 seats)": ("1", "Ada/A; Ada (guest 1)/A/with Ada"),
    "Order|Name|Ticket|Amount\nA1|Ada|af1|10.00\nA2|Ben|af1|-10.00": ("leave-out", "Ada/A"),
    "Order|Name|Ticket\nA1|Ada|af1\nA1|Ada|Snakes": ("guest", "Ada/A; Ada (guest 1)/S"),
    "Order|Name|Ticket|Add-on\nA1|Ada|af1|Pizza\nA1|Ada|af1|Cake\nA2|Ben|af1|": ("own", "Ada/A; Ben/A"),
    "Order|Name|Ticket|Amount\nA1|Ada|af1|10.00\nA2|Ben|af1|10.00\nA3|Ada|af1|-10.00": ("leave-out", "Ben/A"),
    "name|number-personnes\nAda|1\nBen|2\nCy|1": ("quantity", "Ada/any; Ben/any; Ben (guest 1)/any/with Ben; Cy/any"),
    "Nombre|Estado del pedido\nAda|Completado\nBen|En espera": ("keep", "Ada/any; Ben/any"),
    "Name|Guest of|Guests\nAda Lo||1\nBen Wu|Lo, Ada|0": ("listed", "Ada Lo/any; Ben Wu/any/with Ada Lo"),
    "Name|Ticket\nAda|af1\nBen|Snakes (GM freebie)": ("gm", "Ada/A; Ben/S/gm"),
    "Name|Which games could you explain to a newcomer?\nAda|af1": ("ignore", "Ada/any"),
    "Name|How many extra people can you bring?\nAda|3\nBen|0": ("ignore", "Ada/any; Ben/any"),
    "Name|Coming?\nAda|Yes\nBen|Yes, but just to make the teas": ("leave-out", "Ada/any"),
    "Order|Name|Status|Item\nA1|Ada|partially refunded|Mug\nA1|||af1\nA2|Ben|paid|af1": ("keep", "Ada/A; Ben/A"),
    "Name|Ich setze diesmal aus\nAda|Nein\nBen|Ja": ("cancelled", "Ada/any"),
    "Name|Slot\nAda|Sun\nBen|I had hoped for Saturday but will take Sunday": ("sun", "Ada/Sun/any; Ben/Sun/any"),
    "Name|Item\nAda|af1 (1)\nBen|af1 (2)": ("1", "Ada/A; Ben/A; Ben (guest 1)/A/with Ben"),
    "Name|Status|Refund date\nAda|Paid|\nBen|Paid|2027-03-02": ("keep", "Ada/any; Ben/any"),
    "Name|Phone\nAda|07700 900101\nDoing the teas today (not playing)\nBen|07700 900102": ("skip", "Ada/any"),
    "Name|Game\nAda Lo*|Snakes\nBen Wu|Snakes": ("gm", "Ada Lo/S/gm; Ben Wu/S"),
    "Name|Ticket\nAda|af1\nBen|af1 - ringside, just cheering": ("leave-out", "Ada/A"),
    "Name|Snakes|af1 (full, so join the reserve list)\nAda|x|\nBen||x": ("wait", "Ada/S; Ben/A/waitlisted"),
    "No.|Name\n1|Ada\nRing these if a chair comes free\n2|Ben": ("wait", "Ada/any; Ben/any/waitlisted"),
    "Name|Vor oder hinter dem Schirm?\nAda|davor\nBen|dahinter\nCy|davor\nDi|davor": (
        "ignore",
        "Ada/any; Ben/any; Cy/any; Di/any",
    ),
    "Name|Sat 3pm|Early round game\nAda|x|af1\nBen|x|af1": ("none", "Ada/Early/A; Ben/Early/A"),
}


@pytest.mark.parametrize("sheet", ASKING)
def test_a_look_alike_is_a_question(sheet):
    answer, wanted = ASKING[sheet]
    assert seats(answered(sheet, answer)) == wanted


PLAIN = {
    "adults and children with their total": (
        "Booking ID|Name|Participants|Adults|Children\n101|Ada|1|1|0\n102|Ben|1|1|0\n103|Cy|2|1|1",
        "Ada/any; Ben/any; Cy/any; Cy (guest 1)/any/with Cy",
    ),
    "a column for each answer": (
        "Coming|Can't come|Waiting list\nAda Lo|Ben Fox|Cy Dow\nDi Orr||",
        "Ada Lo/any; Cy Dow/any/waitlisted; Di Orr/any",
    ),
    "numbered lists side by side": ("#|Name|Game||#|Name|Game\n1|Ada|af1||2|Ben|Snakes", "Ada/A; Ben/S"),
    "games beneath a question": ("Name|Rank the games|\n|Snakes|af1\nAda|2|1\nBen|1|2", "Ada/A>S; Ben/S>A"),
    "a poll's question and its date": (
        "Poll question|Date sent|Name|Vote\nFriday night!|09/12/2025|Ada|af1\nFriday night!|09/12/2025|Ben|af1",
        "Ada/A; Ben/A",
    ),
    "the players in a booking": (
        "Booking ID|Name|Players\n101|Ada|1\n102|Ben|1\n103|Cy|2",
        "Ada/any; Ben/any; Cy/any; Cy (guest 1)/any/with Cy",
    ),
    "a rule beneath the header": ("Name|Game|Status\n---|---|:---\nAda|af1|Deposit", "Ada/A"),
    "two surnames": ("Nombre|Apellido paterno|Apellido materno\nXimena|Juárez|Luna", "Ximena Juárez Luna/any"),
    "tickets for each game": (
        "Buyer|Snakes Tickets|af1 Tickets\nAda|2|0\nBen|0|1",
        "Ada/S; Ada (guest 1)/S/with Ada; Ben/A",
    ),
    "dates down the side of a plain list": (
        "Date booked|Punter|Down for|Update\n3 Feb|Andy Gough|af1|\n4 Feb|Bron Tudor|Snakes|",
        "Andy Gough/A; Bron Tudor/S",
    ),
    "the date of an export": ("Generated:|12/10/2026 09:14\nName|Game\nAda|af1", "Ada/A"),
    "an evening in an event's title": ("Inscription à la soirée jeux\nNom|Jeu\nAda|af1", "Ada/A"),
    "a role on the night": (
        "Name|Game|What is your role on the night?\nAda|Snakes|GM\nBen|af1|Player",
        "Ada/S/gm; Ben/A",
    ),
    "a report's last line": ("ID|Name|Game\n101|Ada|af1\n102|Ben|af1\nEnd of report", "Ada/A; Ben/A"),
    "a buyer whose name is a day": (
        "Booking first name|Booking last name|Game\nSunday|Okafor|af1\nBen|Fox|af1",
        "Sunday Okafor/A; Ben Fox/A",
    ),
    "a friend whose surname is a word": (
        "Name|Friend's name (First)|Friend's name (Last)\nAda Lo|Orla|Young\nBen Fox||",
        "Ada Lo/any; Orla Young/any/with Ada Lo; Ben Fox/any",
    ),
    "names in small letters": (
        "Ticket full name|Order name|Game\nwes kay|wes kay|af1\nmateo mori|wes kay|af1",
        "wes kay/A; mateo mori/A",
    ),
    "names in capitals": (
        "Game|Players\naf1|MAYA ITO, KIT OAKES AND COLIN TRAN",
        "MAYA ITO/A/#1; KIT OAKES/A/#1; COLIN TRAN/A/#1",
    ),
    "a poll's title, which looks like a header": (
        "Which games do you want to play?\nName|Snakes|af1\nAda|x|\nBen||x",
        "Ada/S; Ben/A",
    ),
    "goods under a vague heading": (
        "Order ID|Name|Description|Game\n101|Ada|General admission|af1\n101|Ada|T-shirt (L)|\n102|Ben|Concession|af1",
        "Ada/A; Ben/A",
    ),
    "short headings, which are no names": ("Session|Game|Name|Role\nSat 10am|Snakes|Ada|GM", "Ada/Sat 10am/S/gm"),
    "a second choice for each slot": (
        "Name|Round 1 - first choice|Round 1 - backup\nAda|af1|Snakes",
        "Ada/Round 1/A>S",
    ),
    "links beside titles": ("Name|Game\nAda|af1 (https://example.org/Snakes-1a?pvs=21)", "Ada/A"),
    "a second player beside a contact": (
        "Contact|Game|Second player's name\nAda Lo|af1|Cy Wu\nBen Fox|af1|",
        "Ada Lo/A; Cy Wu/A/with Ada Lo; Ben Fox/A",
    ),
    "slots above a header that starts with a person": (
        "Delegate||Sat 10am||Sat 3pm|\nName|Age|First choice|Backup|First choice|Backup\n"
        "Ada|30|af1|Snakes|Snakes|\nBen|40|Snakes||af1|Snakes",
        "Ada/Sat 10am/A>S; Ada/Sat 3pm/S; Ben/Sat 10am/S; Ben/Sat 3pm/A>S",
    ),
    "pupils side by side": (
        "Period 3|||Period 4|\nPupil|Game||Pupil|Game\nAda|af1||Ben|Snakes",
        "Ada/Period 3/A; Ben/Period 4/S",
    ),
    "a surname that is a time, in a numbered list": (
        "1. Wendy Marsh - af1\n2. Zach Turner - af1\n3. Barry Noon - af1 - cancelled\n4. Cleo Hunt - Snakes",
        "Wendy Marsh/A; Zach Turner/A; Cleo Hunt/S",
    ),
    "a row for each answer": (
        "#|Name|Question|Answer\n1|Ada|First choice|af1\n2|Ben|First choice|Snakes\n3|Ada|Second choice|Snakes",
        "Ada/A>S; Ben/S",
    ),
    "cards": (
        "Name: Ada Lo\nGame: af1\n---\nName: Ben Fox\nSlot: Sat 10:00\nGame: Snakes",
        "Ada Lo/A; Ben Fox/Sat 10:00/S",
    ),
    "cards that start with the game": ("Game: af1\nName: Ada Lo\nGame: Snakes\nName: Ben Fox", "Ada Lo/A; Ben Fox/S"),
    "a guest who plays with them": (
        "Name|Name of guest playing with you\nAda Lo|Cy Ng\nBen Wu|",
        "Ada Lo/any; Cy Ng/any/with Ada Lo; Ben Wu/any",
    ),
    "a header that starts like a chart's label": (
        "When|What|Who's in|Waitlist\nSat 2pm|af1|Ada Lo, Ben Wu|Cy Ng\nSat 7pm|Snakes|Di Fox, Ed Po|",
        "Ada Lo/Sat 2pm/A/#1; Ben Wu/Sat 2pm/A/#1; Cy Ng/Sat 2pm/A/waitlisted; Di Fox/Sat 7pm/S/#1; Ed Po/Sat 7pm/S/#1",
    ),
    "a column that is mostly ditto marks": (
        'Slot|Name\nSat AM|Ada\n"|Ben\n"|Cy\n"|Di',
        "Ada/Sat AM/any; Ben/Sat AM/any; Cy/Sat AM/any; Di/Sat AM/any",
    ),
    "a name in bold stars": ("Name\n**Ada Lo**\n*Ben Wu* (GM)", "Ada Lo/any; Ben Wu/any/gm"),
    "a list from a chat": (
        "Name\nAda Lo - Snakes\nBen Wu (af1)\nSnakes: Cy Ng\nDi Fox Slash-fest\nEd Po - 07700 900123",
        "Ada Lo/S; Ben Wu/A; Cy Ng/S; Di Fox/F; Ed Po/any",
    ),
    "an order in a group of columns": (
        "Name|Slot 1|Game 1|Slot 2|Game 2\nAda|Sat 10am|1 x Snakes, 1 x af1|Sun 2pm|Slash-fest",
        "Ada/Sat 10am/S; Ada (guest 1)/Sat 10am/A; Ada/Sun 2pm/F",
    ),
    "a game beside a name in a chart": (
        "Sat 10am|Sat 2pm\nAda Lo (Snakes)|Ben Wu\nCy Ng|Di Fox",
        "Ada Lo/Sat 10am/S; Ben Wu/Sat 2pm/any; Cy Ng/Sat 10am/any; Di Fox/Sat 2pm/any",
    ),
    "a room beside a game": ("Oak Room - Snakes\nAda Lo\nBen Wu", "Ada Lo/S; Ben Wu/S"),
    "labels and their values above the header": (
        "Game|Snakes|GM|Zoe Po\nTime|Sat 10am|Table|3\nName|Email\nAda Lo|a@example.org",
        "Zoe Po/Sat 10am/S/#3/gm; Ada Lo/Sat 10am/S/#3",
    ),
    "a GM in the title": ("Snakes - GM: Zoe Po\nName|Email\nAda Lo|a@example.org", "Zoe Po/S/gm; Ada Lo/S"),
    "a poll's question in every row": (
        "Question|Name|Vote\nWhich table?|Ada|af1\nWhich table?|Ben|Snakes",
        "Ada/A; Ben/S",
    ),
    "a total that may be nought": (
        "Name|Total Attending\nAda|2\nBen|0\nCy|1",
        "Ada/any; Ada (guest 1)/any/with Ada; Cy/any",
    ),
    "German lessons": ("Name|Stunde\nAda|3./4. Stunde\nBen|5./6. Stunde", "Ada/3./4. Stunde/any; Ben/5./6. Stunde/any"),
    "an order with several kinds of ticket": (
        "Name|Tickets\nAda|1 x Adult, 1 x Child\nBen|2 x T-shirt, 1 x Adult\nCy|0 x Adult, 1 x Child",
        "Ada/any; Ada (guest 1)/any/with Ada; Ben/any; Cy/any",
    ),
    "an order with two fares for one session": (
        "Name|Items\nAda|1 x af1 Sat 10am Adult, 1 x af1 Sat 10am Child, 1 x Snakes Sat 2pm",
        "Ada/Sat 10am/A; Ada (guest 1)/Sat 10am/A/with Ada; Ada/Sat 2pm/S",
    ),
    "a number of adults": ("Name|Ticket\nAda|2 adults\nBen|2 day pass", "Ada/any; Ada (guest 1)/any/with Ada; Ben/any"),
    "two guests at another game": (
        "Name|Game\nAda|1 x Snakes, 2 x af1",
        "Ada/S; Ada (guest 1)/A; Ada (guest 2)/A/with Ada (guest 1)",
    ),
    "the dates of replies": ("Name|Replied on\nAda|2027-01-03\nBen|2027-01-19", "Ada/any; Ben/any"),
    "the event's own hour": (
        "Name|Event time|Session\nAda|10:00|Sat 10am\nBen|10:00|Sat 2pm",
        "Ada/Sat 10am/any; Ben/Sat 2pm/any",
    ),
    "details beside names": ("Name\nAda Lo +44 7700 900731\nBen Wu *peanut allergy*", "Ada Lo/any; Ben Wu/any"),
    "a chart whose top row names its tables": (
        "|Red|Blue\nGame|Snakes|af1\nPlayer 1|Ada Lo|Ben Wu\nPlayer 2|Cy Ng|",
        "Ada Lo/S/#Red; Ben Wu/A/#Blue; Cy Ng/S/#Red",
    ),
    "a buyer and an attendee, each in two columns": (
        "Nom acheteur|Prénom acheteur|Nom participant|Prénom participant\nRoy|Luc|Roy|Luc\nRoy|Luc|Bel|Zoé",
        "Luc Roy/any; Zoé Bel/any",
    ),
    "a chosen surname": ("Nom|Prénom|Nom d'usage\nRoy|Anne|Bel\nLee|Ada|", "Anne Bel/any; Ada Lee/any"),
    "a chosen name that overlaps another phrase": ("Full name|Name for your name tag\nAda Lo|Addie", "Addie/any"),
    "a game for each child": (
        "Parent name|Child 1 name|Child 1 game|Child 2 name|Child 2 game\n"
        "Jo Lo|Ada Lo|af1|Ben Lo|Snakes\nDi Wu|Cy Wu|af1",
        "Ada Lo/A; Ben Lo/S; Cy Wu/A",
    ),
    "a second player's own game": (
        "Name|Game|Second player's name|Second player's game\nAda Lo|af1|Ben Wu|Snakes",
        "Ben Wu/S; Ada Lo/A",
    ),
    "an add-on that we don't know": ("Name|Item\nAda|Snakes\nAda|Gobelet doré\nBen|af1", "Ada/S; Ben/A"),
    "a day on the product, and an hour on its variant": (
        "Name|Product|Variant\nAda|Saturday games|11am / af1\nBen|Sunday games|11am / af1",
        "Ada/Saturday 11am/A; Ben/Sunday 11am/A",
    ),
    "a drink is no guest": ("Name|Ticket\nAda|Player + 1 drink", "Ada/any"),
    "a quantity less refunds": ("Name|Quantity|Quantity (- Refund)\nAda|2|1\nBen|1|1", "Ada/any; Ben/any"),
    "a count that leaves out the sender": (
        "Name|Number of people (not including yourself)\nAda|1",
        "Ada/any; Ada (guest 1)/any/with Ada",
    ),
    "a GM in only some slots": ("Name|Ticket|Sat|Sun\nAda|GM|Running Snakes|Slash-fest", "Ada/Sat/S/gm; Ada/Sun/F"),
    "the slots that someone runs": (
        "Name|Sat|Sun|When are you running a game?\nAda|Snakes|Snakes|Sunday",
        "Ada/Sat/S; Ada/Sun/S/gm",
    ),
    "a GM, and not an AGM": ("Name|Are you a player or a GM?\nAda|GM\nBen|Player", "Ada/any/gm; Ben/any"),
    "thanks to the GM": ("Name|Notes\nAda|Thanks for running this!\nBen|GM was great", "Ada/any; Ben/any"),
    "a note that its row bears out": ("Name|Role|Notes\nAda|GM|agreed with Jo that she runs it", "Ada/any/gm"),
    "a GM in a chart's heading": ("Snakes (GM: Zoe)|Slash-fest\nAda|Ben", "Zoe/S/gm; Ada/S; Ben/F"),
    "a GM called Max": ("Snakes|Slash-fest\nMax (GM)|Ben\nAda|Cy", "Max/S/gm; Ben/F; Ada/S; Cy/F"),
    "a game's length": ("Name|Game\nAda|Snakes on a Plane (about 3 hrs)", "Ada/S"),
    "a game with no GM": ("Nombre|Juego\nAda|Slash-fest (sin máster)", "Ada/F"),
    "any game, twice": ("Name|Game|Second choice\nAda|Don't mind|Don't mind", "Ada/any"),
    "a cancellation's date": ("Name|Ticket|Ticket cancelled\nAda|af1|\nBen|af1|2027-02-27 08:41", "Ada/A"),
    "a long slot": (
        "Name|Slot\nAda|Saturday, October 18, 2025 1:00pm - 3:00pm",
        "Ada/Sat, October 18, 2025 1:00pm - 3:00pm/any",
    ),
    "a role and a status for each day": (
        "Name|Sat game|Sat role|Sun game|Sun status\nAda|Snakes|GM|af1|Confirmed\nBen|Snakes|Player|af1|Cancelled",
        "Ada/Sat/S/gm; Ada/Sun/A; Ben/Sat/S",
    ),
    "a game chosen for a day that was not ticked": (
        "Name|Days|Sat game|Sun game\nAda|Sat|af1|Any\nBen|Sun||af1",
        "Ada/Sat/A; Ben/Sun/A",
    ),
    "a weekend pass among day tickets": (
        "Name|Ticket\nAda|Saturday pass\nBen|Sunday pass\nCy|Weekend pass",
        "Ada/Saturday/any; Ben/Sunday/any; Cy/Saturday/any; Cy/Sunday/any",
    ),
    "a sale's deadline": ("Name|Ticket\nAda|Early bird (until 1 March)\nBen|Standard", "Ada/any; Ben/any"),
    "one ticket in two rows": (
        "Order|Ticket ID|Name|Ticket\nA1|T1|Ada|af1\nA1|T1|Ada|af1\nA2|T2|Ben|af1",
        "Ada/A; Ben/A",
    ),
    "a ticket with no name yet": (
        "Order|Name|Ticket\nA1|Ada|af1\nA1|Info Requested|af1",
        "Ada/A; Ada (guest 1)/A/with Ada",
    ),
    "a player who is the sender": (
        "Name|Player's name (if different)\nAda Lo|same\nJo Wu|Cy Wu",
        "Ada Lo/any; Cy Wu/any",
    ),
    "roles in a grid": ("Name|Snakes|af1\nAda|GM|Player\nBen|Player|Player", "Ada/S>A/gm; Ben/S>A"),
    "details under headings that we don't know": (
        "Name|Koko|Hinta|Päivä\nAda|S|10|2027-03-01\nBen|M|10|2027-03-04\nCy|M|15|2027-03-09\nDi|S|10|2027-03-12",
        "Ada/any; Ben/any; Cy/any; Di/any",
    ),
    "a heading that starts with I'd": ("Name|I'd like to play|Second choice\nAda|af1|Snakes", "Ada/A>S"),
    "a question in the column before its answers": (
        "Name|Question 1|Response 1\nAda|Coming?|Yes\nBen|Coming?|No",
        "Ada/any",
    ),
    "a German part of the day": ("Name|Produkt|Variante\nAda|Runde am Vormittag|af1", "Ada/am Vormittag/A"),
    "a guest's name in two columns": (
        "Name|Friend's first name|Friend's last name\nAda Lo|Ben|Wu",
        "Ada Lo/any; Ben Wu/any/with Ada Lo",
    ),
    "a sender who numbers every player": (
        "Your name|Child 1|Child 1 game|Child 2|Child 2 game\nAl Lo|Ada Lo|af1|Ben Lo|Snakes",
        "Ada Lo/A; Ben Lo/S",
    ),
    "a pupil's two surnames": ("Nombre del alumno|Primer apellido|Segundo apellido\nAna|Ruiz|Gil", "Ana Ruiz Gil/any"),
    "a list joined by ;#": ("Name|Sessions\nAda|Sat 10am;#Sun 2pm", "Ada/Sat 10am/any; Ada/Sun 2pm/any"),
    "the daytime and the evening": (
        "Name|Sat daytime|Sat evening\nAda|af1|x",
        "Ada/Sat daytime/A; Ada/Sat evening/any",
    ),
    "a game in the event's title": ("Event:|Games night: Slash-fest\nName|Status\nAda|Main List", "Ada/F"),
    "a game, if someone else runs it": ("Name|Game\nAda|Snakes if someone is running it", "Ada/S"),
    "a game with a drink": ("Nombre|Entrada\nAda|Slash-fest + consumición", "Ada/F"),
    "a total of guests, which counts the sender": ("Name|Gäste gesamt\nAda|1", "Ada/any"),
    "a web form's tick": ("name|game|is_gm\nAda|snakes|on\nBen|snakes|", "Ada/S/gm; Ben/S"),
    "a refund in a row of its own": (
        "Order|Name|Ticket|Qty\nA1|Ada|af1|2\nA2|Ben|af1|1\nA3|Ada|af1|-1\nA4|Ben|af1|-1\nA5|Ada|Mug|-1",
        "Ada/A",
    ),
    "a ticket that is paid, and then refunded": (
        "Order|Ticket ID|Name|Ticket|Status\nA1|T1|Ada|af1|Paid\nA2|T2|Ben|af1|Paid\nA1|T1|Ada|af1|Refunded",
        "Ben/A",
    ),
    "a ticket for someone else": ("Name|Who is this ticket for?\nAda Lo|Me\nBen Wu|Cy Wu", "Ada Lo/any; Cy Wu/any"),
    "a GM in a list's heading": (
        "Name|Phone\nSnakes on a Plane, run by Zoe Lo\nAda|07700 900101",
        "Ada/S; Zoe Lo/S/gm",
    ),
    "a game that follows on from a day": (
        "Name|Coming on Saturday?|If so, which game?|Coming on Sunday?|If so, which game?\n"
        "Ada|Yes|af1|Yes|Snakes\nBen|No||Yes|af1",
        "Ada/Saturday/A; Ada/Sunday/S; Ben/Sunday/A",
    ),
    "a waiting list beside a timetable's games": (
        "Time|Snakes|Slash-fest|Waiting list\nSat 10am|Ada Lo|Ben Wu|Cy Ng\nSat 2pm|Ben Wu|Cy Ng|Ada Lo",
        "Ada Lo/Sat 10am/S; Ben Wu/Sat 10am/F; Cy Ng/Sat 10am/any/waitlisted; "
        "Ben Wu/Sat 2pm/S; Cy Ng/Sat 2pm/F; Ada Lo/Sat 2pm/any/waitlisted",
    ),
    "a form sent twice, in a list that is not sorted by time": (
        "Timestamp|Email|Name|Game\n2027-02-11 21:31|a@example.org|Ada|af1\n2027-02-02 18:25|a@example.org|Ada|Snakes\n"
        "2027-02-12 10:01|b@example.org|Ben|af1",
        "Ada/A; Ben/A",
    ),
    "a message for their table": ("Name|Anything you'd like your table to know?\nAda|I'm shy at first", "Ada/any"),
    "a list in quotes": ('Name|Slots\nAda|["Sat 10am","Sun 2pm"]', "Ada/Sat 10am/any; Ada/Sun 2pm/any"),
    "a slot with words in its brackets": (
        "Name|Item\nAda|af1 - Slot 2 (Sat daytime, main hall)",
        "Ada/Slot 2 (Sat daytime)/A",
    ),
    "a form's own numbers": ("TableTopDay_Id|Name\n1|Ada\n2|Ben\n3|Cy", "Ada/any; Ben/any; Cy/any"),
    "a test of the form": ("First name|Last name|Game\ntest|test|af1\nAda|Lo|af1", "Ada Lo/A"),
    "a guest's name after a yes": (
        "Name|Bringing a +1?|Their name\nAda|Yes|Cy Wu\nBen|No|",
        "Ada/any; Cy Wu/any/with Ada; Ben/any",
    ),
    "a school's periods": ("Name|Choice\nAda|Wed P5 - af1\nBen|Wed P6 - af1", "Ada/Wed P5/A; Ben/Wed P6/A"),
    "coloured marks": ("Name|Sat|Sun\nAda|🟢|🔴", "Ada/Sat/any"),
    "a game's book": ("Name|Item\nAda|af1\nBen|Slash-fest hardcover", "Ada/A"),
    "interest, which is a rating": ("Name|Interest [af1]|Interest [Snakes]\nAda|1|5", "Ada/S>A"),
    "a column beside a two-row header": ("|Sat||\nName|AM|PM|Balance due\nAda|x||25", "Ada/Sat AM/any"),
    "one question in two branches of a form": ("Name|Which game?|Which game?\nAda|af1|\nBen||Snakes", "Ada/A; Ben/S"),
}


@pytest.mark.parametrize("kind", PLAIN)
def test_a_look_alike_that_is_plain_enough(kind):
    sheet, wanted = PLAIN[kind]
    assert seats(read(sheet)) == wanted


@pytest.mark.parametrize(
    ("sheet", "row"),
    [
        ("Game: af1\nName: Ada\nName: Ben\nGame: Snakes\nName: Cy\nName: Di", 3),
        ("Name: Ada\nName: Ben\nWaiting list\nName: Cy", 3),
        ("Name: Ada|Name: Ben\nName: Cy|Name: Di", 1),
    ],
)
def test_cards_that_could_be_parted_in_two_ways_are_refused(sheet, row):
    with pytest.raises(MatineeError, match=f"not clear whom row {row} is about"):
        read(sheet)


@pytest.mark.parametrize("length", range(26, 33))
def test_a_long_grid_is_never_taken_for_a_wall_chart(length):
    rows = ["Snakes|af1", "Snakes|af1", "egal|Snakes"]
    sheet = "Wer|Fr 19:00|Sa 19:00\n" + "\n".join(f"Ada Lo{'h' * n}|{rows[n % 3]}" for n in range(length))
    assert seats(read(sheet)).count("Ada") == 2 * length


def test_cards_with_a_hidden_row_are_refused():
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(Cards="Name: Ada\nGame: af1\nName: Ben"))), io.BytesIO()
    book.active.row_dimensions[3].hidden = True
    book.save(file)
    with pytest.raises(MatineeError, match="Row 3 is hidden"):
        read(file.getvalue())


def test_someone_with_a_pass_and_a_seat_is_not_said_to_be_left_out():
    reading = read("Name|Ticket\nAda|Day pass\nAda|Snakes\nBen|T-shirt").reading
    assert [line.partition(",")[0] for line in reading[-2:]] == ["Given no further seat", "Left out"]


@pytest.mark.thorough
def test_no_new_word_or_rule_spoils_a_sheet_in_the_benchmark():
    expected = json.loads((sign_ups.FRESH / "expected.json").read_text("utf-8"))
    wrong = [name for name in expected if sign_ups.verdict(sign_ups.FRESH / name, expected[name]) == "wrong"]
    assert wrong == ["154-tito-unassigned-and-void.csv"]  # docs/benchmarks.md says why
