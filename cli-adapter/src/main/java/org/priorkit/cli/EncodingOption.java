package org.priorkit.cli;

import java.nio.charset.Charset;

/** The choice of a file's encoding. */
final class EncodingOption {
  private final Option option;

  EncodingOption(Syntax syntax) {
    option = syntax.single("--encoding", "NAME", "The file's encoding. Default: UTF-8.");
  }

  Charset charset() {
    String name = option.value().orElse("UTF-8");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw option.invalid(name, "a known encoding, such as windows-1252, UTF-16 or MS949");
    }
  }
}
