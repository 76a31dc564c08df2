package dev.cronvet.rules;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzer's own seeds and past crashes. Each folder is named for its target. */
final class FuzzTest {
  static List<Path> inputs() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void isReadWithoutACrash(Path input) {
    String target = input.getParent().getFileName().toString();
    assertThatCode(() -> Fuzz.run(target, Files.readString(input))).doesNotThrowAnyException();
  }
}
