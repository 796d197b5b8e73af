package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes seeded slips in valid input, so that most of it still gets past the first checks. */
final class Garbler {
  static final List<String> LINES =
      """
      fit binomial arm=A,B successes=3,5 trials=9,12 --by arm --prob p[B]-p[A]>0.1 --best max
      fit binomial successes=3 trials=9 --prior robust(beta(2,8),0.2) --interval hdi --predict trials=5
      fit poisson g=A,B count=3,5 exposure=2,1 --by g --contrast rate[B]/rate[A] --format csv
      fit poisson count=3 --prior 0.5*gamma(2,1)+0.5*lognormal(0,1) --predict exposure=2 --level 0.9
      fit exponential time=5,8 event=1,0 --prior diffuse(gamma(2,1),10) --draws 3 --seed 7
      fit normal y=1,2,4,8 --prior nig(0,1,2,1) --prob mean>1 --quantile 0.1 --cdf 2 --density 3
      fit normal(mean=0) y=1,2 --prior on_sd(halfnormal(2)) --prob sd<2 --predict
      fit multinomial category=a,b count=3,4 --prior dirichlet(a=1,b=2) --prob p[a]>p[b] --format json
      fit mvnormal y=a,b a=1,2,4 b=3,1,2 --prior niw([0,0],1,4,[[1,0],[0,1]]) --draws 2
      fit estimate value=1,5,3 se=1,2,1 --prior hierarchical(mu=normal(0,9),tau=halfnormal(5))
      compare binomial successes=12 trials=20 --prior beta(4,16) --prob p>0.35 --threshold 0.9
      compare normal(sd=2) n=4 mean=3 --prior normal(0,1) --epsilon 0.2 --format csv
      compare poisson count=4 exposure=2 --prior gamma(2,1) --format json
      design binomial trials=20 --prior beta(1,1) --prob p>0.3 --threshold 0.9 --truth p=0.3,0.5
      design normal(sd=2) n=9 --prob mean>0 --threshold 0.9 --truth mean=1 --power 0.8
      design poisson exposure=5 --prob rate<2 --threshold 0.9 --truth rate=gamma(2,2) --format csv
      describe 0.8*beta(4,16)+0.2*beta(1,1) --likelihood binomial --quantile 0.9 --cdf 0.2
      describe student_t(3,0,1) --interval hdi --density 1 --level 0.5
      elicit beta --quantile 0.5=0.3 --quantile 0.9=0.5 --quantile 0.1=0.1
      elicit gamma --mean 2 --sd 0.5 --likelihood poisson
      elicit lognormal --between 10,40 --mass 0.9
      elicit invgamma --quantile 0.1=1 --quantile 0.9=4 --format json
      list --format json"""
          .lines()
          .toList();

  static final String TABLE =
      "Trial 7\n\narm,successes,trials,y\nA,3,9,1.5\n\"B, b\",5,\"1,200\",-2e1\nTotal,8,1209,NA\n";

  private static final Pattern TOKEN = Pattern.compile("[0-9.]+|[-A-Za-z_]+|(?s).");
  private static final List<String> NUMBERS =
      List.of(
          ("0 -0 1 -1 2 0.5 1e-9 1e-17 1e-100 1e-320 0.9999999999999999 1e10 1e15 1e100 1e308 1e999"
                  + " 2147483648 NaN Infinity 1,5 ١٢ −3 1e .")
              .split(" ", -1));
  private static final List<String> MARKS =
      List.of(
          "", " ", "(", ")", "[", "]", ",", ";", "=", "*", "+", "-", "/", "<", ">", "\"", "'", "%",
          "%s", "@", "\\", "\n", "\r", "\t", "\0", "\uFEFF", "é", "😀", "sep=", "flat", "--");

  private final SplittableRandom random;

  Garbler(long seed) {
    random = new SplittableRandom(seed);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** The text with one or two of its tokens changed. A number usually becomes another. */
  String garble(String text) {
    var tokens = new ArrayList<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
    boolean numeric = random.nextBoolean();
    for (int slips = 1 + random.nextInt(2), tries = 0; slips > 0 && tries < 99; tries++) {
      int at = random.nextInt(tokens.size());
      if (!numeric) {
        tokens.set(at, pick(List.of(pick(MARKS), pick(tokens), tokens.get(at) + pick(MARKS))));
        slips--;
      } else if (tokens.get(at).matches("[0-9.]+")) {
        tokens.set(at, pick(NUMBERS));
        slips--;
      }
    }
    return String.join("", tokens);
  }
}
