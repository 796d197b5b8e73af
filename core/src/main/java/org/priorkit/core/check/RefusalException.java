package org.priorkit.core.check;

/**
 * Priorkit will not answer: the input is at fault, or the answer cannot be had to its stated
 * accuracy. The message is written for the user, and names the place, the value and the mend.
 */
public class RefusalException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** A refusal that says {@code message}. */
  public RefusalException(String message) {
    super(message);
  }

  /** This refusal, with the place it concerns put in front. */
  public RefusalException at(String place) {
    return new RefusalException(place + ": " + getMessage());
  }
}
