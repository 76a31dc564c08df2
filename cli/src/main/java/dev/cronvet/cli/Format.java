package dev.cronvet.cli;

/** The output formats of commands that have just these two. */
enum Format {
  TEXT,
  JSON
}
