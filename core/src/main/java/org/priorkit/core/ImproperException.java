package org.priorkit.core;

import org.priorkit.core.check.RefusalException;

/** The refusal of a posterior, or another distribution, whose mass is infinite. */
public final class ImproperException extends RefusalException {
  private static final long serialVersionUID = 1;

  /** A refusal that gives the cause, and what data or prior would mend it. */
  public ImproperException(String message) {
    super(message);
  }

  @Override
  public ImproperException at(String place) {
    return new ImproperException(place + ": " + getMessage());
  }
}
