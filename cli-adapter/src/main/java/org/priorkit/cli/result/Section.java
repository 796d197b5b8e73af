package org.priorkit.cli.result;

/** One part of a command's result. A result is a list of these, which each format can print. */
public sealed interface Section permits Fact, Grid, Estimates, Answers {}
