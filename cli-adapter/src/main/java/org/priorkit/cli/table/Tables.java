package org.priorkit.cli.table;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/** Turns a table into statistics. Whatever is wrong or ambiguous in it is a refusal. */
public final class Tables {
  private Tables() {}

  /**
   * Sums up a file, in memory that grows with the groups and not with the rows.
   *
   * @param file its path, or "-" for {@code stdin}, which is left open
   * @param layouts alternatives, of which the bindings and the header must fit exactly one
   */
  public static <S extends Statistic<S>> Summary<S> read(
      String file,
      InputStream stdin,
      Charset charset,
      List<Layout<S>> layouts,
      Request request,
      Progress progress) {
    var wanted = new Wanted<>(layouts, request);
    return read(file, stdin, charset, head -> HeaderSearch.find(head, wanted), progress);
  }

  /** The same for a table of one column, which needs no header, and a layout of one field. */
  public static <S extends Statistic<S>> Summary<S> readSoleColumn(
      String file, InputStream stdin, Charset charset, Layout<S> layout, Progress progress) {
    return read(file, stdin, charset, head -> SoleColumn.find(head, layout), progress);
  }

  private static <S extends Statistic<S>> Summary<S> read(
      String file,
      InputStream stdin,
      Charset charset,
      Function<Chunk, Table<S>> search,
      Progress progress) {
    try {
      if (file.equals("-")) {
        return read(new Chunks(stdin, charset, -1, progress), search);
      }
      var path = new File(file);
      try (var in = new FileInputStream(path)) {
        return read(new Chunks(in, charset, path.isFile() ? path.length() : -1, progress), search);
      }
    } catch (CharacterCodingException e) {
      throw new RefusalException(
          "The text is not " + charset.name() + ". Name its encoding with --encoding.");
    } catch (IOException e) {
      throw new RefusalException("Cannot read the data: " + e.getMessage());
    }
  }

  private static <S extends Statistic<S>> Summary<S> read(
      Chunks chunks, Function<Chunk, Table<S>> search) throws IOException {
    return Body.read(chunks, search.apply(chunks.head()));
  }

  /**
   * Sums up columns typed on the command line. A column of one value repeats, and a vector field's
   * value names other columns.
   *
   * @param columns each name with its values, as in "12,20"
   */
  public static <S extends Statistic<S>> Summary<S> typed(
      Map<String, String> columns, List<Layout<S>> layouts, Optional<String> by, boolean eachRow) {
    return TypedColumns.read(columns, layouts, by, eachRow);
  }

  /**
   * The columns that {@code field=column} arguments name. Only a vector field's are split at
   * commas.
   *
   * @throws RefusalException if a name is no field
   */
  public static <S extends Statistic<S>> Map<String, List<String>> bindings(
      Map<String, String> typed, List<Layout<S>> layouts) {
    Map<String, Field> fields = Wanted.fields(layouts);
    var bindings = new LinkedHashMap<String, List<String>>();
    for (var entry : typed.entrySet()) {
      Field field = fields.get(entry.getKey());
      if (field == null) {
        throw Spelling.unknown("field", entry.getKey(), fields.keySet());
      }
      String value = entry.getValue();
      boolean several = field.kind() == Field.Kind.VECTOR;
      bindings.put(field.name(), several ? Text.split(value) : List.of(value.strip()));
    }
    return bindings;
  }
}
