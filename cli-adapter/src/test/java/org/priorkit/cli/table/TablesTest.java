package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Field.Kind;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

class TablesTest {
  private record Sum(double a, double b) implements Statistic<Sum> {
    @Override
    public Sum merge(Sum other) {
      return new Sum(a + other.a, b + other.b);
    }
  }

  private static final Layout<Sum> COUNTS =
      Layout.of(
          r -> new Sum(r.number(0), Require.positive("trials", r.number(1))),
          Field.of("k", Kind.COUNT),
          Field.of("trials", Kind.COUNT).orElse(1));
  private static final Layout<Sum> REALS =
      Layout.of(r -> new Sum(r.number(0), 1), Field.of("y", Kind.REAL));
  private static final List<Layout<Sum>> BOTH = List.of(COUNTS, REALS);

  private static Summary<Sum> read(byte[] bytes, Charset charset, Optional<String> by) {
    return Tables.read(
        "-",
        new ByteArrayInputStream(bytes),
        charset,
        BOTH,
        new Request(Map.of(), by, false),
        (done, total) -> {});
  }

  private static Sum sum(String text) {
    return read(text.getBytes(UTF_8), UTF_8, Optional.empty()).groups().statistics().get(0);
  }

  private static void refuses(String text, String... parts) {
    assertThatThrownBy(() -> sum(text))
        .isInstanceOf(RefusalException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void readsFilesAsPeopleSaveThem() {
    for (String text :
        List.of(
            "\ufeff\"k\",trials\r\n12,1000\r\n20,200\r\n",
            "sep=;\nA title\n\n K ;TRIALS\n12,0;1.000\n;\n2e1;0200",
            "k\ttrials\r１２\t1\u00a0000\r٢٠\t200\r",
            "k,trials,note\n12,\"1,000\",\"a\n\"\"b\"\"\"\nk,trials,note\n20,200\nNA,5,\n",
            "k,trials\n12,1'000,\n20,200,\n",
            "arm,k,trials\nA,12,1000\nB,20,200\nTotal,32,1200\n")) {
      assertThat(sum(text)).as(text).isEqualTo(new Sum(32, 1200));
    }
    assertThat(sum("y\n1,5\n−2,25\n").a()).isEqualTo(-0.75);
    assertThat(sum("surgery,k\ntotal,1\npartial,0\ntotal,1\n")).isEqualTo(new Sum(2, 3));
  }

  @Test
  void refusesWhatIsWrongOrAmbiguous() {
    for (String word : List.of("five", "1d", "0x1p3", "NaN", "Infinity", "5%", "1e999", "1.2.3")) {
      refuses("y\n1\n" + word, "Line 3", word, "'y'");
    }
    refuses("k\n9007199254740993", "not a count");
    refuses("k,trials\n1,10\n1,200,5000", "Line 3", "5000");
    refuses("k,trials\n1,10\n0,0", "Line 3: trials is 0");
    refuses("id;y\na;1,234", "Line 2", "1,234");
    refuses("id;y\na;1,234\nb;1.5\nc;1,5", "both kinds");
    refuses("id,k\na,1\nb,2\nTotal,4", "Line 4", "not the sum");
    refuses("k,y\n1,2", "(k, trials) or (y)");
    refuses("y,y\n1,2", "both named");
    refuses("kk,other\n1,2", "Did you mean 'kk'", "other");
    refuses("y\n", "no rows");
    refuses("y\n\"1\n2\n", "Line 2", "quote");
    refuses("y\n1\n" + "1".repeat(2_000_000), "Line 3", "limit");
    refuses("y\n1\n" + "1\t".repeat(300), "Line 3");
    refuses("y,z\n" + ",".repeat(30_000), "limit");
  }

  @Test
  void readsOtherEncodingsOnlyByName() {
    String text = "id,y\né,2\n";
    for (Charset charset : List.of(UTF_16, ISO_8859_1)) {
      byte[] bytes = text.getBytes(charset);
      assertThatThrownBy(() -> read(bytes, UTF_8, Optional.empty()))
          .hasMessageContaining("--encoding");
      assertThat(read(bytes, charset, Optional.of("id")).groups().names()).containsExactly("é");
    }
  }

  @Test
  void aLaterChunkSettlesTheDecimalMark() {
    String rows = "id;y\n" + "a;1,250\n".repeat(300_000);
    assertThat(sum(rows + "a;0,5").a()).isEqualTo(375_000.5);
    assertThat(sum(rows + "a;0.5").a()).isEqualTo(375_000_000.5);
  }

  @Test
  void chunksKeepOrderAndLines() {
    var text = new StringBuilder("id,note,k\r\n");
    for (int i = 0; i < 150_000; i++) {
      text.append("g").append(i % 50_000).append(",\"a,\r\n\"\"b\",").append(i).append("\r\n");
    }
    var groups = read(text.toString().getBytes(UTF_8), UTF_8, Optional.of("id")).groups();
    assertThat(groups.size()).isEqualTo(50_000);
    for (int i = 0; i < 50_000; i += 7) {
      assertThat(groups.names().get(i)).isEqualTo("g" + i);
      assertThat(groups.statistics().get(i)).isEqualTo(new Sum(3 * i + 150_000, 3));
    }
    refuses(text + "g,,bad\r\n" + text + "g,,worse", "Line 300002", "bad");
  }

  /**
   * Each stretch of a file has new groups, scattered ones, or runs, and the reader changes its way
   * for each.
   */
  @Test
  void groupsAddUpInAnyArrangement() {
    var random = new SplittableRandom(8);
    for (int file = 0; file < 24; file++) {
      var text = new StringBuilder("id,k,trials\n");
      var expected = new LinkedHashMap<String, Sum>();
      for (int stretch = 0; stretch < 4; stretch++) {
        int way = stretch == 0 ? file % 4 : random.nextInt(4);
        int groups = 1 << random.nextInt(17);
        for (int row = random.nextInt(20_000); row >= 0; row--) {
          String name =
              switch (way) {
                case 0 -> "n" + expected.size();
                case 1 -> "n" + random.nextInt(groups);
                case 2 -> "r" + row / 3;
                default -> (random.nextInt(500) == 0 ? "é" : "s") + random.nextInt(groups);
              };
          int k = random.nextInt(30);
          int trials = 1 + random.nextInt(30);
          text.append(name + "," + k + "," + trials + "\n");
          expected.merge(name, new Sum(k, trials), Sum::merge);
        }
      }
      var read = read(text.toString().getBytes(UTF_8), UTF_8, Optional.of("id")).groups();
      assertThat(read.names()).isEqualTo(List.copyOf(expected.keySet()));
      assertThat(read.statistics()).isEqualTo(List.copyOf(expected.values()));
    }
  }

  @Test
  void numbersReadBack() {
    var random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      double value = random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20);
      assertThat(sum("y\n" + value).a()).isEqualTo(value);
    }
  }

  @Test
  void noiseIsReadOrRefused() {
    var random = new Random(1);
    String[] pieces =
        "y|k|trials|,|;|\t|\n|\n|\r|\"|1|234|.|e|-| |NA|Total|é|#|sep=|\u00a0".split("\\|", -1);
    for (int i = 0; i < 1500; i++) {
      var text = new StringBuilder(List.of("", "y\n", "k;z\n").get(i % 3));
      random.ints(random.nextInt(14), 0, pieces.length).forEach(p -> text.append(pieces[p]));
      Throwable thrown = catchThrowable(() -> sum(text.toString()));
      assertThat(thrown == null || thrown instanceof RefusalException)
          .as("%s: %s", text, thrown)
          .isTrue();
    }
  }

  @Test
  void typedColumns() {
    var rows = Tables.typed(Map.of("k", "1,NA,3", "trials", "10"), BOTH, Optional.empty(), true);
    assertThat(rows.groups().statistics()).containsExactly(new Sum(1, 10), new Sum(3, 10));
    assertThat(rows.skipped()).isEqualTo(1);
    assertThatThrownBy(
            () -> Tables.typed(Map.of("k", "1", "trails", "9"), BOTH, Optional.empty(), false))
        .hasMessageContaining("Did you mean 'trials'");
    Layout<Sum> vector =
        Layout.of(r -> new Sum(r.number(0), r.number(1)), Field.of("y", Kind.VECTOR));
    var pairs =
        Tables.typed(
            Map.of("y", "a,b", "a", "1,2", "b", "3,4"), List.of(vector), Optional.empty(), false);
    assertThat(pairs.groups().statistics()).containsExactly(new Sum(3, 7));
    assertThat(pairs.vectorColumns()).containsExactly("a", "b");
  }
}
