"use strict";

// Text from the data only ever becomes text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const COLUMNS = data.load.length;
const SPAN = Math.max(1, data.to - data.from);
const HOUR = 3600;
const DAY = 24 * HOUR;
const SEVERITIES = ["error", "warning", "note"];
/** Runs at most this many columns apart would blur, so they are drawn as a band. */
const BAND_GAP = 5;

const $ = (selector) => document.querySelector(selector);
const x = (time) => ((time - data.from) / SPAN) * COLUMNS;
const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function placed(made, time) {
  made.style.left = `${(x(time) / COLUMNS) * 100}%`;
  return made;
}

/** Text with its `code` set as code. */
const prose = (text) => text.split("`").map((part, i) => (i % 2 ? element("code", "", part) : part));

/** The positions of the set bits in a base64 string. */
function bits(base64) {
  const bytes = atob(base64);
  const all = Array.from({ length: bytes.length * 8 }, (_, i) => i);
  return all.filter((i) => (bytes.charCodeAt(i >> 3) >> (i & 7)) & 1);
}

// Time in the chosen zone

let clock;

function clockIn(timeZone) {
  const two = "2-digit";
  return new Intl.DateTimeFormat("en-US", {
    timeZone, hourCycle: "h23", weekday: "short", year: "numeric",
    month: two, day: two, hour: two, minute: two, second: two,
  });
}

function local(time) {
  const p = Object.fromEntries(clock.formatToParts(time * 1000).map((part) => [part.type, part.value]));
  const seconds = Date.UTC(p.year, p.month - 1, p.day, p.hour, p.minute, p.second) / 1000;
  const hour = `${p.hour}:${p.minute}${p.second === "00" ? "" : `:${p.second}`}`;
  return { weekday: p.weekday, date: `${p.year}-${p.month}-${p.day}`, hour, seconds };
}

function stamp(time) {
  const { weekday, date, hour } = local(time);
  return `${weekday} ${date} ${hour}`;
}

/** Up to eight round local times. */
function axisTicks() {
  const [first, last] = [local(data.from).seconds, local(data.to).seconds];
  const steps = [1, 10, 60, 300, 900, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 7 * DAY];
  const step = steps.find((size) => SPAN / size <= 8.1);
  const months = [1, 2, 3, 6, 12].find((size) => SPAN / (size * 31 * DAY) <= 8) ?? 12 * Math.ceil(SPAN / (8 * 365 * DAY));
  const year = new Date(first * 1000).getUTCFullYear();
  const start = first - (first % (step < DAY ? step : DAY));
  const ticks = [];
  for (let i = 0; ; i++) {
    const seconds = step ? start + i * step : Date.UTC(year, i * months) / 1000;
    if (seconds >= last) return ticks;
    // The offset is looked up twice, since the first guess may be across a clock change.
    const guess = seconds - (local(seconds).seconds - seconds);
    const time = seconds - (local(guess).seconds - guess);
    const { weekday, date, hour } = local(time);
    const isDay = seconds % DAY === 0;
    const label = !step ? date.slice(0, 7) : isDay ? `${weekday} ${date.slice(5)}` : hour;
    if (time >= data.from) ticks.push({ time, label, isDay });
  }
}

// Drawing

function drawing(paths) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("viewBox", `0 0 ${COLUMNS} 100`);
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  for (const [name, steps] of Object.entries(paths)) {
    const path = svg.appendChild(make("path"));
    path.setAttribute("class", name);
    path.setAttribute("d", steps.join(""));
  }
  return svg;
}

const upright = (at, top = 0, bottom = 100) => `M${at} ${top}V${bottom}`;
const changeLines = (name) => (data.zones.find((zone) => zone.name === name)?.changes ?? []).map((change) => upright(x(change.at)));

function marks(job) {
  const columns = bits(job.columns);
  const exact = job.count === job.runs.length;
  const stretches = [];
  for (const column of exact ? [] : columns) {
    const last = stretches.at(-1);
    if (last && column - last.end <= BAND_GAP) last.end = column;
    else stretches.push({ start: column, end: column });
  }
  const lone = stretches.filter(({ start, end }) => start === end).map(({ start }) => start + 0.5);
  return {
    band: stretches.filter(({ start, end }) => start < end).map(({ start, end }) => `M${start} 28H${end + 1}V72H${start}Z`),
    tick: (exact ? job.runs.map((run) => x(run.at)) : lone).map((at) => upright(at, 22, 78)),
  };
}

function findingLine(finding) {
  const help = finding.help ? [element("br", ""), element("span", "quiet", "Help: ", ...prose(finding.help))] : [];
  return element("p", "", element("span", `badge ${finding.severity}`, finding.severity), " ",
    element("b", "", finding.rule), " ", ...prose(finding.message), element("span", "quiet", ` (${finding.place})`), ...help);
}

function jobRow(job) {
  const name = element("span", "name", element("b", "", job.title), element("code", "", job.expression));
  name.title = `${job.title}\n${job.place}\n${job.words}`;
  const worst = SEVERITIES.find((severity) => job.findings.some((finding) => finding.severity === severity));
  if (worst) {
    name.append(element("span", `badge ${worst}`, counted(job.findings.filter((finding) => finding.severity === worst).length, worst)));
  }
  const plot = element("span", "plot", drawing({ grid: [], ...marks(job), change: changeLines(job.zone) }));
  const count = element("span", "count", job.count.toLocaleString("en-US"));
  const origin = [job.platform, job.place, job.zone + (job.zoneAssumed ? " (assumed)" : "")].filter(Boolean).join(" · ");
  const runs = element("ul", "");
  const more = element("div", "more", element("p", "", element("b", "", job.words), element("span", "quiet", ` · ${origin}`)),
    runs, ...job.findings.map(findingLine));
  const row = element("details", "", element("summary", "row", name, count, plot), more);
  const text = [job.title, job.expression, origin, ...job.findings.flatMap((finding) => [finding.rule, finding.severity])];
  return { job, row, runs, grid: plot.querySelector(".grid"), text: text.join("\n").toLowerCase() };
}

function listRuns({ job, runs }) {
  const rest = job.count - job.runs.length;
  runs.replaceChildren(
    ...job.runs.map((run) => element("li", "", stamp(run.at), element("span", "quiet", run.note && ` ${run.note}`))),
    ...(rest ? [element("li", "quiet", `and ${counted(rest, "more run")}`)] : []));
}

function drawLoad(zone, grid) {
  const peak = Math.max(...data.load);
  const top = (jobs) => 100 - (jobs / peak) * 65;
  $("#peak").textContent = `Jobs that start in one minute: at most ${peak}`;
  $("#load").replaceChildren(
    drawing({
      grid,
      load: data.load.flatMap((jobs, column) => (jobs ? [upright(column + 0.5, top(jobs))] : [])),
      pile: data.piles.map((pile) => upright(x(Math.max(pile.at, data.from)), top(pile.jobs))),
      change: changeLines(zone),
    }),
    ...data.piles.map((pile) => placed(element("span", "", "▼"), Math.max(pile.at, data.from))));
}

// The controls

const rows = data.jobs.map(jobRow);
const piles = data.piles.map((pile) => ({ ...pile, rows: new Set(bits(pile.rows)), button: element("button", "") }));
let chosenPile = null;

function showZone() {
  const zone = $("#zone").value;
  clock = clockIn(zone);
  const total = data.jobs.reduce((sum, job) => sum + job.count, 0);
  $("#summary").textContent = `${counted(total, "run")} from ${stamp(data.from)} until ${stamp(data.to)} (${zone})`;
  const ticks = axisTicks();
  const grid = ticks.map((tick) => upright(x(tick.time)));
  $("#axis").replaceChildren(...ticks.map((tick) => placed(element("span", tick.isDay ? "day" : "", tick.label), tick.time)));
  drawLoad(zone, grid);
  for (const entry of rows) {
    entry.grid.setAttribute("d", grid.join(""));
    if (entry.row.open) listRuns(entry);
  }
  for (const pile of piles) pile.button.textContent = `▼ ${stamp(pile.at)} · ${pile.jobs} jobs`;
  const changes = data.zones.flatMap(({ name, changes }) => changes.map(({ at, minutes }) =>
    element("span", "", `${name} goes ${minutes > 0 ? "forward" : "back"} ${Math.abs(minutes)} min at ${stamp(at)}`)));
  $("#changes div").replaceChildren(...changes);
  $("#changes").hidden = changes.length === 0;
}

function applyFilter() {
  const words = $("#filter").value.toLowerCase().split(/\s+/);
  let shown = 0;
  rows.forEach(({ row, text }, i) => {
    row.hidden = !words.every((word) => text.includes(word)) || (chosenPile !== null && !chosenPile.rows.has(i));
    if (!row.hidden) row.classList.toggle("stripe", ++shown % 2 === 0);
  });
  for (const pile of piles) pile.button.setAttribute("aria-pressed", pile === chosenPile);
  $("#shown").textContent = (shown < rows.length ? `${shown} of ` : "") + counted(rows.length, "job");
}

function isKnownZone(name) {
  try {
    return Boolean(clockIn(name));
  } catch {
    return false;
  }
}

const zones = new Set([...data.zones.map((zone) => zone.name), Intl.DateTimeFormat().resolvedOptions().timeZone]);
$("#zone").append(...[...zones].filter(isKnownZone).map((name) => new Option(name)));
$("#zone").addEventListener("change", showZone);
$("#filter").addEventListener("input", applyFilter);
for (const entry of rows) {
  entry.row.addEventListener("toggle", () => listRuns(entry));
  $("#jobs").append(entry.row);
}
for (const pile of piles) {
  pile.button.title = "Show only these jobs";
  pile.button.addEventListener("click", () => {
    chosenPile = chosenPile === pile ? null : pile;
    applyFilter();
  });
  $("#piles div").append(pile.button);
}
data.findings.forEach((finding) => $("#findings").append(findingLine(finding)));
data.warnings.forEach((warning) => $("#warnings ul").append(element("li", "", ...prose(warning))));
$("#piles").hidden = piles.length === 0;
$("#findings").hidden = data.findings.length === 0;
$("#warnings").hidden = data.warnings.length === 0;
showZone();
applyFilter();
