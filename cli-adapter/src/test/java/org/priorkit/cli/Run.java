package org.priorkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.priorkit.cli.output.Output;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
  /** Runs a line whose arguments are split at spaces, followed by some that are not. */
  static Run of(String line, String... more) {
    return withInput("", line, more);
  }

  static Run withInput(String input, String line, String... more) {
    var out = new ByteArrayOutputStream();
    Run run = to(out, input, line, more);
    return new Run(run.status, out.toString(UTF_8), run.err);
  }

  static Run to(OutputStream out, String input, String line, String... more) {
    var arguments = new ArrayList<>(List.of(line.split(" ", -1)));
    arguments.addAll(List.of(more));
    var err = new ByteArrayOutputStream();
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    var console = new Console(in, new Output(out), new PrintStream(err, true, UTF_8), false);
    return new Run(Main.run(arguments, console), "", err.toString(UTF_8));
  }

  List<String> lines() {
    assertThat(status).as(err).isZero();
    return out.lines().toList();
  }

  /** The output, read by a strict parser: each value's text, by its JSON pointer. */
  Map<String, String> json() {
    assertThat(status).as(err).isZero();
    var values = new LinkedHashMap<String, String>();
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), out)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          values.put(parser.streamReadContext().pathAsPointer().toString(), parser.getString());
        }
      }
    }
    return values;
  }

  double number(String pointer) {
    return Double.parseDouble(json().get(pointer));
  }

  void isRefusedWith(String... words) {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).contains(words);
  }

  /** An output that fails at the first write. */
  static OutputStream failing(String reason) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        throw new IOException(reason);
      }

      @Override
      public void write(byte[] bytes, int from, int length) throws IOException {
        write(0);
      }
    };
  }
}
