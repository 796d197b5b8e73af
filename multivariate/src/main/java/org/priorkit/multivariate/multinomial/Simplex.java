package org.priorkit.multivariate.multinomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.priorkit.core.Parameter;
import org.priorkit.core.Quantity;
import org.priorkit.core.Space;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/** Shares of named categories that add up to 1. A value holds them in the categories' order. */
public final class Simplex implements Space<double[]> {
  /** The most categories that a model may have. */
  private static final int MOST_CATEGORIES = 1_000_000;

  /** The space of a model whose categories are not yet known. */
  static final Simplex UNLABELLED = new Simplex(List.of());

  private final List<String> categories;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<Quantity<double[]>> quantities;

  private Simplex(List<String> categories) {
    this.categories = List.copyOf(categories);
    var shares = new ArrayList<Quantity<double[]>>(categories.size());
    for (String category : categories) {
      int position = shares.size();
      if (positions.put(category, position) != null) {
        throw new RefusalException(Spelling.quoted(category) + " is given twice. Give it once.");
      }
      shares.add(Quantity.of(Parameter.of("p", category), p -> p[position]));
    }
    this.quantities = List.copyOf(shares);
  }

  /** The shares of these distinct categories, of which there are at least two. */
  public static Simplex of(List<String> categories) {
    requireFew(categories.size());
    return new Simplex(categories).requireSeveral();
  }

  static void requireFew(int categories) {
    if (categories > MOST_CATEGORIES) {
      throw new RefusalException(
          "There are more than " + MOST_CATEGORIES + " categories. Pool the rare ones.");
    }
  }

  Simplex requireSeveral() {
    if (size() < 2) {
      throw new RefusalException(
          "A multinomial needs at least two categories, but "
              + (size() == 0 ? "none" : "only " + Spelling.quoted(categories.get(0)))
              + " is known. Name them all in the prior, as in dirichlet(yes=1, no=1).");
    }
    return this;
  }

  /** The categories, in the order of a value's shares. */
  public List<String> categories() {
    return categories;
  }

  int size() {
    return categories.size();
  }

  int position(String category) {
    Integer position = positions.get(category);
    if (position == null) {
      throw Spelling.unknown("category", category, categories);
    }
    return position;
  }

  int position(Parameter share) {
    if (!share.name().equals("p") || share.index().size() != 1) {
      throw Spelling.unknown(
          "parameter",
          share.toString(),
          quantities.stream().map(quantity -> quantity.parameter().toString()).toList());
    }
    return position(share.index().get(0));
  }

  /** One value for each category. */
  double[] filled(double value) {
    double[] values = new double[requireSeveral().size()];
    Arrays.fill(values, value);
    return values;
  }

  @Override
  public Class<double[]> type() {
    return double[].class;
  }

  @Override
  public boolean contains(Space<?> other) {
    return other instanceof Simplex simplex && categories.equals(simplex.categories);
  }

  @Override
  public List<Quantity<double[]>> quantities() {
    return quantities;
  }

  @Override
  public String toString() {
    return "the shares of " + Spelling.quoted(String.join(", ", categories));
  }
}
