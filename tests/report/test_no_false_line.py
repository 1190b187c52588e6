"""Messages that gave a false line, each for its kind."""

import pytest

from ucwm import Engine, Query
from ucwm.report.summary import Summary

NOW = "2026-03-03T12:00+01:00"


def shown(text):
    sections = Summary.of(Engine().read(text, now=NOW)).sections()
    lines = ((heading, line) for heading in sections for line in sections[heading])
    return "\n".join(f"{heading}: {line.lead} {line.text} {line.note}" for heading, line in lines)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Der Fahrzeugschein liegt im Handschuhfach, nicht in der Mappe.", ": in Handschuhfach"),
        ("We fly to Porto April 9th and come back on the 14th", "Tue 14 Apr"),
        ("She referred him to the clinic, 2 April at 10.20.", "Thu 2 Apr, 10:20"),
        ("We've got a table at Osteria Bruna, Saturday 7:45.", "Sat 7 Mar"),
        ("Zug fährt Do. 6:48 ab Hannover.", "Thu 5 Mar"),
        ("I saw Tom at the dentist, Monday 9am.", "Mon 2 Mar"),
        ("I saw Tom at the dentist, 2 March at 9am.", "Mon 2 Mar,"),
        ("Update: cancel tomorrow's standup", "cancelled"),
        ("I meant to tell you I work at Siemens now.", "Employer: Siemens"),
        ("gift ideas for Tess: new headphones (under 80)", "Under 80"),
        ("The essay is 2500 words now instead of 3000", "3000 ruled out"),
        ("MOT booked, 2 April at the garage", "Thu 2 Apr"),
        ("I saw them live once, 30 September.", "30 Sep 2025"),
        ("The editor has granted an extension until 10 April.", "Until Fri 10 Apr"),
        ("I've lent the projector to Hamid till Monday", "Mon 9 Mar"),
        ("I've ordered four cases, due Friday.", "Fri 6 Mar"),
        ("He has offered the 12th at ten instead.", "Thu 12 Mar"),
        ("Thanks for coming in on Saturday.", "Sat 28 Feb"),
        ("Mama wird am 19. April 70.", "Sun 19 Apr"),
        ("Farrier Mon 8.30.", "Mon 9 Mar, 08:30"),
        ("haircut mon 23rd half 9", "Mon 23 Mar, 09:30"),
        ("Conference Wed 18th at 415", "Wed 18 Mar, 16:15"),
        ("I owe Shauna for the concert tickets, 2 x 47.50.", "I owe Shauna 95"),
    ],
)
def test_a_line_says_what_the_message_does(text, right):
    assert right in shown(text)


@pytest.mark.parametrize(
    ("text", "false"),
    [
        ("Ich hänge bis fünf im Workshop fest.", "To do"),
        ("Cancel the free trial before March 12.", "cancelled"),
        ("todo: fix the light, cancel the gym", "cancelled"),
        ("Counted the till twice and we're 15 short.", "Age"),
        ("Excess is 250 and they need photos.", "Age"),
        ("Liebe Mieterinnen und Mieter,\n\nam Donnerstag wird das Wasser abgestellt.", "Likes"),
        ("Would love to catch up properly once we're settled.", "When"),
        ("QA found a bug. Ingrid's on it.", "on it"),
        ("We hired Ana Ruiz, a former manager at Bosch, last month.", "Where"),
        ("My step count is 300 below average.", "steps"),
        ("Things have been a bit mad here.", "hings"),
        ("I'd have bought it at 200, but 325 for an amp is silly.", "Spent"),
        ("The pay is $21.50 an hour.", "21:50"),
        ("Lunch was 12.50", "12:50"),
        ("Just counted the till and we're 14.60 over", "Age"),
        ("Invoice 2291 is now 45 days overdue.", "moved"),
        ("Standup is 9:45 from now on", "12:00"),
        ("Ms Tranter is covering Year 4 this afternoon.", "16:00"),
        ("The op has been moved to the 19th. She has to be there by 7.30.", "Tue 3 Mar"),
        ("We have more members than last year.", "2025"),
        ("If it's dry we'll go Friday, otherwise it'll be on Sunday.", "Sun 8 Mar It"),
        ("We have had to start a new one.", "To do"),
        ("Add oat milk, bin bags and batteries to my shopping list.", "bags and"),
        ("Thank you for the card. Love Nana", "Likes"),
        ("Dear parents,\n\nthe gate is locked.", "Dear"),
        ("I think her name was Odile. Tall, works in procurement.", "Occupation"),
        ("Ich wollte schon immer Bergsteigerin werden.", "Occupation"),
        ("Present: Hester Quaye (chair), Dominic Farrugia (treasurer).", "Me "),
        ("She can't drive herself home.", "Where"),
        ("Freitags bin ich nicht im Büro.", "Where"),
        ("Table's booked at the Copper Ladle, under Nwosu", "Ladle: under"),
        ("Physio says no running for six weeks.", "ruled out"),
        ("The piano tuner has the key.", "Things piano"),
        ("We're completely out of diapers and cooking oil.", "Occupation"),
        ("Verkaufe Kinderfahrrad, 20 Zoll, paar Kratzer, Bremsen neu.", "Occupation"),
        ("Less polished, but she asked good questions.", "Origin"),
        ("who would win, one bear or like 300 geese", "Likes"),
        ("We have finally decided to sell the house.", "no longer"),
        ("Nina's selling her hatchback.", "no longer"),
        ("The boiler is fixed. It was the valve. The boiler is in the loft.", "(valve"),
        ("Protokoll: Svenja", "(Protokoll"),
        ("Explain the difference between mitosis and meiosis", "People"),
        ("Stuck at the dock since 6am", "Wed 4 Mar"),
        ("Agreed to tell sales at the end of March.", "2025"),
        ("Load in at 5, soundcheck at 6.", "and Tue"),
    ],
)
def test_no_line_says_what_the_message_does_not(text, false):
    assert false not in shown(text)


@pytest.mark.parametrize(
    "text",
    ["My step count for today is 8,421.", "Today's step count: 8,421", "Log 8,421 steps for today"],
)
def test_a_tally_counts_however_it_is_reported(text):
    assert Query(Engine().read(text, now=NOW).world).total("steps").value == 8421
