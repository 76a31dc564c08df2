package dev.cronvet.schedule;

/** Reads five fields that each stand for one key of a plist: an integer, or a star if absent. */
final class LaunchdGrammar implements Grammar {
  @Override
  public void read(Draft draft) throws Refusal {
    CronGrammar.INSTANCE.read(draft);
    for (Field field : Layout.FIVE.fields()) {
      WrittenField written = draft.written(field);
      Item item = written == null ? null : written.first();
      if (written != null
          && item != null
          && (item.next != null || item.hasStep() || item.kind == Item.Kind.RANGE)) {
        int from = written.span().start();
        int to = written.span().end();
        String message =
            field.label() + " " + draft.quote(from, to) + " is not one integer, as launchd needs";
        throw draft.refuse(Problem.Kind.MALFORMED, field, from, to, message);
      }
    }
  }
}
