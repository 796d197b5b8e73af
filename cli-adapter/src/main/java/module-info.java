import org.jspecify.annotations.NullMarked;

/** The command line: arguments and tables in, tables out. It holds no statistics. */
@NullMarked
module org.priorkit.cli {
  requires static org.jspecify;
  requires ch.randelshofer.fastdoubleparser;
  requires info.picocli;
  requires org.priorkit.analysis;
  requires org.priorkit.core;
  requires tools.jackson.core;

  uses org.priorkit.core.catalog.Plugin;
}
