"""Answers for croniter and APScheduler."""

import sys
from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

from apscheduler.triggers.cron import CronTrigger
from croniter import CroniterBadDateError, croniter


def croniter_runs(expr, after):
    schedule = croniter(expr, after)
    try:
        while True:
            yield schedule.get_next(datetime)
    except CroniterBadDateError:
        return


def apscheduler_runs(expr, after):
    trigger = CronTrigger.from_crontab(expr, after.tzinfo)
    while after := trigger.get_next_fire_time(after, after):
        yield after


runs = {"croniter": croniter_runs, "apscheduler": apscheduler_runs}[sys.argv[1]]
for line in sys.stdin:
    zone, second, expr = line.rstrip("\n").split("|", 2)
    try:
        found = islice(runs(expr, datetime.fromtimestamp(int(second), ZoneInfo(zone))), 5)
        print(*[int(run.timestamp()) for run in found], flush=True)
    except ValueError:
        print("invalid", flush=True)
