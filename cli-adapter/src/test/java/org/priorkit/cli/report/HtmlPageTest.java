package org.priorkit.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HtmlPageTest {
  @Test
  void wordsAreQuotedForAShell() {
    assertThat(List.of("a=1,2", "p[A] > 0", "it's", "", "$HOME", "a\tb'"))
        .map(HtmlPage::quoted)
        .containsExactly("a=1,2", "'p[A] > 0'", "'it'\\''s'", "''", "'$HOME'", "$'a\\u0009b\\''");
  }
}
