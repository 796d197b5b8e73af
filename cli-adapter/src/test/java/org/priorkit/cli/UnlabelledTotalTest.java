package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Under gamma(0, 0), the posterior is gamma(the total count, the number of rows). */
class UnlabelledTotalTest {
  private static Run fit(String table) {
    return Run.withInput(table, "fit poisson - --prior gamma(0,0) --format json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,count/a,3/b,4/,7                            | 7, 2  | Skipped 1 row totalling the others. Line 4
          count,id/3,a/4,b/7,/,//,A footnote              | 7, 2  | Skipped 1 row totalling
          ,count/0,3/1,4/,7                              | 7, 2  | Skipped 1 row totalling
          count,cost,note,id/3,1,,a/4,2,late,b/7,3,,     | 7, 2  | Skipped 1 row totalling
          id,count/a,1/b,2/Sum,3/c,1/d,3/Sum,4/,7        | 7, 4  | Skipped 2 rows totalling
          id,count/a,3/b,4/,5                            | 12, 3 | Line 4 has no label, but is no total
          id,count/a,0/b,1/,1                            | 2, 3  | is no total
          id,count/a,3/,3                                | 6, 2  | ''
          id,count/a,3/,4/,7                             | 14, 3 | ''
          id,count/a,3/b,4/,7/c,1                        | 15, 4 | ''
          id,count,end/1,3,5/2,4,6/3,7,                  | 14, 3 | ''
          count,id,end/3,a,5/4,b,6/7,c,                  | 14, 3 | ''
          count/3/4/7                                    | 14, 3 | ''
          id,count/a,3/,4/Total,7                        | 7, 2  | 'Total'
          """)
  void onlyALastRowThatAloneLacksALabelAndAddsUpIsSkipped(String rows, String sums, String note) {
    Run run = fit(rows.replace('/', '\n'));
    assertThat(run.json()).containsEntry("/posterior", "gamma(" + sums + ")");
    assertThat(run.err()).contains(note);
    assertThat(run.err().contains("no label")).isEqualTo(note.matches("Skipped.*|.*no total"));
  }

  @Test
  void aRowAsLargeAsATotalIsNotGuessedAt() {
    fit("id,count\na,3\nb,4\nc,NA\n,9\n").isRefusedWith("Line 5", "not the sum", "label it");
  }

  @Test
  void theTotalNeedNotBeAValidRowButDataMust() {
    String table = "id,time,event\na,1.25,1\nb,2.5,1\nc,1,0\n";
    String fit = "fit exponential - --prior gamma(0,0) --format json";
    assertThat(Run.withInput(table + ",4.75,2\n", fit).json())
        .containsEntry("/posterior", "gamma(2, 4.75)")
        .containsEntry("/rows/skipped", "1");
    Run.withInput(table + ",-1,1\n", fit).isRefusedWith("Line 5", "-1");
  }

  @Test
  void rowsThatAreGroupsKeepTheirOrder() {
    String fit =
        "fit estimate - --prior hierarchical(mu=normal(0,9),tau=halfnormal(5)) --format json";
    Map<String, String> plain = Run.withInput("value,se\n1,1\n5,2\n3,1\n", fit).json();
    plain.put("/rows/skipped", "1");
    assertThat(Run.withInput("id,note,value,se\na,x,1,1\nb,,5,2\nc,y,3,1\n,,9,4\n", fit).json())
        .isEqualTo(plain);
  }

  @Test
  void theWholeOfALongFileDecides() {
    String rows = "a,2\n".repeat(300_000);
    Run total = fit("id,count\n" + rows + ",600000\n" + ",\n".repeat(100_000));
    assertThat(total.json()).containsEntry("/posterior", "gamma(600000, 300000)");
    assertThat(total.err()).contains("Line 300002");
    assertThat(fit("id,count\n,2\n" + rows + ",600002\n").json())
        .containsEntry("/posterior", "gamma(1200004, 300002)");
    assertThat(fit("id,count\n" + rows + ",600000\n" + "\n".repeat(200_000) + "z,1").json())
        .containsEntry("/posterior", "gamma(1200001, 300002)");
  }
}
