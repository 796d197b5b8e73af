import org.jspecify.annotations.NullMarked;

/** Links Priorkit's lambdas when the image is built, so that no command has to. */
@NullMarked
module org.priorkit.linker {
  requires org.objectweb.asm.commons;
  requires org.objectweb.asm.tree;
  requires static org.jspecify;
}
