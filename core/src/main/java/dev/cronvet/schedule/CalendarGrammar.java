package dev.cronvet.schedule;

/** Reads systemd's calendar events. */
final class CalendarGrammar implements Grammar {
  @Override
  public void read(Draft draft) throws Refusal {
    throw draft.refuse(
        Problem.Kind.MALFORMED, null, 0, draft.text.length(), "calendar events are not read yet");
  }
}
