package org.priorkit.linker;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The results of a lambda of each form. */
public final class Specimens implements Supplier<List<Object>> {
  private final List<Long> base = List.of(40L);

  private interface Greeter {
    String name();

    default Supplier<String> greeting(String word) {
      return () -> word + name() + mark();
    }

    private String mark() {
      return "!";
    }
  }

  private static final class Secret {
    private final String text;

    private Secret(String text) {
      this.text = text;
    }

    private String text() {
      return text;
    }
  }

  @Override
  public List<Object> get() {
    double half = 0.5;
    var list = new ArrayList<String>();
    IntToDoubleFunction capturing = i -> base.get(0) + half * list.size() + i;
    Function<String, Secret> constructor = Secret::new;
    Function<Secret, String> unbound = Secret::text;
    Function<Double, Double> boxing = Math::sqrt;
    IntToDoubleFunction widening = Math::sqrt;
    IntToLongFunction widenedResult = Integer::signum;
    ToDoubleFunction<List<Integer>> unboxed = Specimens::first;
    Consumer<String> dropping = list::add;
    IntFunction<int[]> array = int[]::new;
    Greeter greeter = () -> "you";
    dropping.accept("a");
    return List.of(
        capturing.applyAsDouble(2),
        unbound.apply(constructor.apply("secret")),
        boxing.apply(9.0),
        widening.applyAsDouble(16),
        widenedResult.applyAsLong(-7),
        unboxed.applyAsDouble(List.of(5)),
        array.apply(3).length,
        greeter.greeting("hello ").get(),
        Stream.of(capturing, constructor, greeter.greeting(""))
            .anyMatch(f -> f.getClass().isHidden()));
  }

  private static <T> T first(List<T> list) {
    return list.get(0);
  }
}
