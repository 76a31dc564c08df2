package dev.cronvet.schedule;

/** What a scheduler does with one class of job when daylight saving starts or ends. */
record ClockChange(SkippedTime skipped, RepeatedTime repeated) {}
