// Answers for node-cron, croner and cron.
const { createInterface } = require("node:readline");
const { mock } = require("node:test");

// node-cron searches only from the present, and cron only eight years past it, so it is moved.
mock.timers.enable({ apis: ["Date"] });

// Each parses, or throws, and returns a function that finds the first run after the present.
const libraries = {
  "node-cron": (expr, timezone) => {
    const task = require("node-cron").createTask(expr, () => {}, { timezone });
    return () => task.getNextRuns(1)[0];
  },
  croner: (expr, timezone) => {
    const job = new (require("croner").Cron)(expr, { timezone });
    return () => job.nextRun(new Date());
  },
  "npm-cron": (expr, zone) => {
    const time = new (require("cron").CronTime)(expr, zone);
    return () => time.sendAt().toJSDate();
  },
};

function orNull(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const [zone, second, expr] = line.split("|");
  const next = orNull(() => libraries[process.argv[2]](expr, zone));
  const runs = [];
  mock.timers.setTime(second * 1000);
  for (let run; next && runs.length < 5 && (run = orNull(next)); ) {
    runs.push(run.getTime() / 1000);
    mock.timers.setTime(run.getTime());
  }
  console.log(next ? runs.join(" ") : "invalid");
});
