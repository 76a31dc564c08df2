package dev.cronvet.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class InertTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "a::b", "[x] #[y] ## [z]", "é 毎日 😀", "\u2027\u202f\u2065\u206a"})
  void leavesOrdinaryTextAlone(String text) {
    assertThat(Inert.text(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0000", "001b", "007f", "009b", "2028", "202e", "2066", "2069"})
  void spellsOutAControlCharacter(String hex) {
    String control = Character.toString(Integer.parseInt(hex, 16));
    assertThat(Inert.text("a" + control + "b")).isEqualTo("a\\u" + hex + "b");
  }

  @Test
  void keepsTextOnOneLine() {
    assertThat(Inert.text("a\r\n::error::b\tc")).isEqualTo("a\\r\\n::error::b c");
  }

  @Test
  void defusesWorkflowCommands() {
    assertThat(Inert.text("::error::x")).isEqualTo("\\::error::x");
    assertThat(Inert.text(" \t::error::x")).isEqualTo("\\  ::error::x");
    assertThat(Inert.text("##[error]x ###[group]")).isEqualTo("##\\[error]x ###\\[group]");
  }

  @ParameterizedTest
  @CsvSource({"abc, 3", "e\u0300, 1", "1\u20dd, 1", "a\u200db, 2", "毎日 9, 6", "😀!, 3", "Пн, 2"})
  void measuresTerminalColumns(String text, int columns) {
    assertThat(Inert.width(text)).isEqualTo(columns);
  }
}
