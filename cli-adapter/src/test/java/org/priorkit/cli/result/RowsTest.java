package org.priorkit.cli.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.priorkit.core.data.Twins;

class RowsTest {
  @Test
  void rowsHaveALimit() {
    Twins<String> groups = Twins.of(Collections.nCopies(10_000, "alike"));
    assertThat(new Rows(groups, 40_000, 0).group(399_999_999)).isEqualTo(9999);
    assertThatThrownBy(() -> new Rows(groups, 40_000, 1))
        .hasMessageContainingAll("400000001", "at most 400000000");
    assertThatThrownBy(() -> new Rows(groups, 1_000_000, 0)).hasMessageContaining("10000000000");
  }
}
