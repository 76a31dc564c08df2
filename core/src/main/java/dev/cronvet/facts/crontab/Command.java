package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;
import java.util.List;

/**
 * Of a crontab job: what it hands to the shell, without any comment. In the tokens, a template's
 * tag is replaced by as many characters that mean nothing to a shell.
 *
 * @param shell the program that {@code SHELL} names, or else {@code /bin/sh}
 */
public record Command(List<Token> tokens, String shell) implements Fact {
  /** What a token is to the shell. */
  public enum Role {
    PROGRAM,
    ARGUMENT,
    OPERATOR
  }

  /** A word with its quotes, or an operator. Its text may hold a password. */
  public record Token(String text, Place place, Role role) {
    /** The text after the last slash. */
    public String baseName() {
      return text.substring(text.lastIndexOf('/') + 1);
    }

    /** Where {@code length} characters from {@code index} of the text are written. */
    public Place part(int index, int length) {
      int start = place.span().start() + index;
      return place.source().place(start, start + length);
    }
  }

  @Override
  public String toString() {
    return "Command";
  }
}
