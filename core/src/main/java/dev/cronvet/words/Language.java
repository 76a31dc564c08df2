package dev.cronvet.words;

/** The languages in which schedules are described. */
public enum Language {
  EN,
  JA
}
