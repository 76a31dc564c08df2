"""Records a real library's answers as conformance vectors: `record.py DIALECT...`."""

import json
import os
import select
import subprocess
import sys
from datetime import datetime, timezone
from pathlib import Path

from questions import Grammar, questions

HERE = Path(__file__).resolve().parent
VECTORS = HERE.parents[1] / "core/src/test/resources/conformance"
PATIENCE_SECONDS = 20

NODE = ["node", "node.cjs"]
PYTHON = [sys.executable, "python.py"]
JAVA = ["java", "Jvm.java"]
LIBRARIES = {
    "node-cron": (NODE, Grammar("first")),
    "croner": (NODE, Grammar("first", extras="0 9 1-7 * +MON|0 9 * * 1-5#1|0 0 9 1 1 * 2028-2040/4")),
    "npm-cron": (NODE, Grammar("first", extras="@weekdays|@weekends|@minutely|@secondly")),
    "croniter": (PYTHON, Grammar("last", extras="0 9 1 1 * 30 2029|0 9 * * 1-5#1|0 9 25-L * *")),
    "apscheduler": (PYTHON, Grammar(monday_first=True, extras="0 9 last * *|0 9 1,last * *")),
    "fugit": (
        ["ruby", "fugit.rb"],
        Grammar(
            "first",
            extras="0 9 * * * Asia/Tokyo|0 9 * * * Mars/Olympus|0 9 * * * +09:00|0 22-24 * * *"
            "|0 9 last * *|0 9 -2 * *|0 9 -7--5 * *|0 9 25-L * *|0 9 * * fri#last|0 9 * * 5#-1",
        ),
    ),
    "robfig": (
        ["go", "run", "robfig.go"],
        Grammar(extras="CRON_TZ=Asia/Tokyo 0 9 * * *|TZ=Asia/Tokyo @daily|TZ=Mars 0 9 * * *"),
    ),
    "quarkus": (
        JAVA,
        Grammar(
            "always",
            question_mark=True,
            first_weekday=1,
            extras="0 0 9 L,15 * ?|0 0 9 1,15W * ?|0 0 9 ? * 2,6L|0 0 9 ? * 7-1|0 0 9,22-2 * * ?",
        ),
    ),
    "micronaut": (JAVA, Grammar("first", first_weekday=1, monday_first=True, extras="0 9 3L * *")),
}


def answers(dialect):
    """Yields each question with the driver's answer, leaving out those that hang or crash it."""
    command, grammar = LIBRARIES[dialect]
    driver = None
    for expr, zone, start in dict.fromkeys(questions(grammar)):
        driver = driver or subprocess.Popen(
            command + [dialect],
            cwd=HERE / "drivers",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        just_before = int(datetime.fromisoformat(start).timestamp()) - 1
        print(zone, just_before, expr, sep="|", file=driver.stdin, flush=True)
        ready, _, _ = select.select([driver.stdout], [], [], PATIENCE_SECONDS)
        answer = driver.stdout.readline() if ready else ""
        if answer.endswith("\n"):
            yield expr, zone, start, answer.split()
        else:
            print(f"{dialect}: no answer to {expr!r} in {zone}", file=sys.stderr)
            os.killpg(driver.pid, 9)
            driver = None


def record(dialect):
    """Rewrites a dialect's file. A line keeps its `quirk` for as long as its answer stands."""
    path = VECTORS / f"{dialect}.jsonl"
    quirks = {}
    for line in path.read_text().splitlines() if path.exists() else []:
        old = json.loads(line)
        if cause := old.pop("quirk", None):
            quirks[json.dumps(old)] = cause
    lines = []
    for expr, zone, start, answer in answers(dialect):
        vector = {"dialect": dialect, "expr": expr, "zone": zone, "from": start}
        vector["valid"] = answer != ["invalid"]
        if vector["valid"]:
            runs = (datetime.fromtimestamp(int(second), timezone.utc) for second in answer)
            vector["next"] = [f"{run:%Y-%m-%dT%H:%M:%SZ}" for run in runs]
        if cause := quirks.get(json.dumps(vector)):
            vector["quirk"] = cause
        lines.append(json.dumps(vector, separators=(",", ":")) + "\n")
    path.write_text("".join(lines))


if __name__ == "__main__":
    for name in sys.argv[1:] or LIBRARIES:
        record(name)
