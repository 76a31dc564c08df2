package dev.cronvet.text;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A mistake in what the user gave: a flag, a path or a setting. Its message is one clear line. */
public final class BadInput extends RuntimeException {
  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }

  /** For a file that the user named, which could not be read or written. */
  public static BadInput file(String verb, Object file, IOException cause) {
    return new BadInput("cannot " + verb + " " + file + ": " + reason(cause), cause);
  }

  /** Why a file operation failed, without the path that the JDK's message repeats. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String message =
        failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return requireNonNullElse(message, failure.getClass().getSimpleName());
  }
}
