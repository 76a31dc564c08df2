package dev.cronvet.benchmark;

/** What every row needs: somewhere to work, a way to time, and somewhere to put the result. */
record Bench(Workspace workspace, Stopwatch stopwatch, Report report) {}
