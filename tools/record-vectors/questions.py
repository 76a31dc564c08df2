"""Makes the questions put to a library: chosen edges, clock changes, random and damaged text."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta

START = "2027-01-01T00:00:00Z"
ZONES = ["UTC", "UTC", "Asia/Tokyo", "Asia/Kolkata", "America/New_York", "Europe/Berlin"]
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
WEEKDAYS = "sun mon tue wed thu fri sat".split()

# Minute, hour, day, month and weekday; `Grammar.dress` adds what else a library insists on.
EDGES = """
* * * * *|5/15 * * * *|/15 * * * *|*/0 * * * *|*/60 * * * *|*/90 * * * *|0-59/60 * * * *
0 */24 * * *|0 22-2 * * *|0 22-4/3 * * *|50-10/7 * * * *|60 * * * *|0 24 * * *|5-5 * * * *
09 09 * * *|1,,2 * * * *|1, * * * *|*,5 * * * *|*-5 * * * *|? * * * *|H * * * *|0 9 0 * *
0 9 32 * *|0 9 */10 * *|0 9 0/5 * *|0 9 31 * *|0 9 30 2 *|0 9 29 2 *|0 9 31 4,6 *|0 9 28-3 * *
0 9 L * *|0 9 l * *|0 9 L-3 * *|0 9 LW * *|0 9 15W * *|0 9 1W * *|0 9 1,L * *|0 9 ? * MON
0 9 1 * ?|0 9 ? * ?|0 9 1 0 *|0 9 1 13 *|0 9 1 */5 *|0 9 1 NOV-FEB *|0 9 1 JAN-DEC/3 *
0 9 1 january *|0 9 1 1-DEC *|0 9 * * 0|0 9 * * 1|0 9 * * 6|0 9 * * 7|0 9 * * 8|0 9 * * 1-5
0 9 * * 0-7|0 9 * * 5-7|0 9 * * 6-0|0 9 * * 5-1|0 9 * * */2|0 9 * * 1/2|0 9 * * MON/2
0 9 * * MON-FRI/2|0 9 * * FRI-MON|0 9 * * SAT-SUN|0 9 * * MON-SUN|0 9 * * sun-thu|0 9 * * MON-5
0 9 * * monday|0 9 * * 5L|0 9 * * FRIL|0 9 * * L|0 9 * * L5|0 9 * * 5#3|0 9 * * FRI#3
0 9 * * 5#6|0 9 * * 1#1,3#2|0 9 * * 5#L|0 9 1-7 * MON|0 9 */2 * MON|0 9 13 * */2|0 9 1-31 * MON
0 9 13 * 0-6|0 9 */1 * MON|0 9 30 2 MON
"""
WHOLE = """
|@yearly|@annually|@monthly|@weekly|@daily|@midnight|@hourly|@DAILY|@noon|@fortnightly|0 9 * *
0 9 * * *|30 0 9 * * *|30 0 9 * * ?|*/20 * * * * ?|0 0 9 1 1 ? 2029|0 0 9 1 1 * 2029
0 0 9 1 1 ? 2020|0 0 9 1 1 ? * *
"""

# The zone, an instant shortly before its clocks change, and the local hour that is lost or repeated.
CHANGES = [
    ("America/New_York", "2027-03-14T05:50:00Z", 2),
    ("America/New_York", "2027-11-07T04:50:00Z", 1),
    ("Europe/London", "2027-03-27T23:50:00Z", 1),
    ("Europe/Berlin", "2027-10-30T23:50:00Z", 2),
    ("America/Santiago", "2027-09-05T02:50:00Z", 0),
    ("America/Santiago", "2027-04-04T01:50:00Z", 23),
    ("Australia/Lord_Howe", "2027-10-02T14:50:00Z", 2),
    ("Australia/Lord_Howe", "2027-04-03T13:50:00Z", 1),
]
AROUND_CHANGE = ["0 {h}", "15 {h}", "15,45 {h}", "30 *", "*/30 *", "0 */2", "0 12"]


@dataclass(frozen=True)
class Grammar:
    """Just enough of a library's grammar for most random expressions to be valid."""

    seconds: str = "never"  # or "first" and "last" where optional, or "always"
    question_mark: bool = False  # one day field must be `?`
    first_weekday: int = 0
    monday_first: bool = False
    extras: str = ""  # whole expressions in the library's own syntax, split by `|`

    def dress(self, fields, second=None):
        fields = list(fields)
        if self.question_mark and len(fields) == 5 and "?" not in fields:
            if fields[4] == "*":
                fields[4] = "?"
            elif fields[2] == "*":
                fields[2] = "?"
        if self.seconds == "always" or (second and self.seconds == "first"):
            fields.insert(0, second or "0")
        elif second and self.seconds == "last":
            fields.append(second)
        return " ".join(fields)


def split(table):
    return table.strip("\n").replace("\n", "|").split("|")


def random_field(rng, low, high, star, names=()):
    def item():
        a, b = sorted(rng.sample(range(low, high + 1), 2))
        step = rng.randint(2, max(2, (high - low) // 2))
        if names and rng.random() < 0.3:
            return rng.choice([names[a - low], f"{names[a - low]}-{names[b - low]}".upper()])
        return rng.choice([f"{a}", f"{b}", f"{a}-{b}", f"{a}-{b}/{step}", f"*/{step}"])

    if rng.random() < star:
        return "*"
    return ",".join(item() for _ in range(rng.choice([1, 1, 1, 2, 3])))


def random_expression(rng, grammar):
    first = grammar.first_weekday
    weekdays = WEEKDAYS[1:] + WEEKDAYS[:1] if grammar.monday_first else WEEKDAYS
    fields = [
        random_field(rng, 0, 59, 0.1),
        random_field(rng, 0, 23, 0.2),
        random_field(rng, 1, 31, 0.55),
        random_field(rng, 1, 12, 0.6, MONTHS),
        random_field(rng, first, first + 6, 0.5, weekdays),
    ]
    return grammar.dress(fields, random_field(rng, 0, 59, 0.1) if rng.random() < 0.25 else None)


def damage(rng, text):
    at = rng.randrange(len(text))
    stray = rng.choice("0179*/-, ?#Lx:")
    return text[:at] + rng.choice(["", stray, stray + text[at]]) + text[at + 1 :]


def questions(grammar):
    """Yields (expression, zone, from), the same on every run."""
    rng = random.Random(1)
    for edge in split(EDGES):
        yield grammar.dress(edge.split()), "UTC", START
    for whole in split(WHOLE) + split(grammar.extras):
        yield whole, "UTC", START
    for zone, before, hour in CHANGES:
        for time in AROUND_CHANGE:
            yield grammar.dress(f"{time} * * *".format(h=hour).split()), zone, before
    for count in range(180):
        text = random_expression(rng, grammar)
        start = datetime(2027, 1, 1) + timedelta(seconds=rng.randrange(2 * 365 * 86400))
        yield damage(rng, text) if count >= 120 else text, rng.choice(ZONES), f"{start.isoformat()}Z"
