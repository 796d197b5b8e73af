package org.priorkit.univariate.special;

/** Rational functions within 3e-16 of parts of ln Γ. Written by src/test/python/coefficients.py. */
final class GammaFits {

  private GammaFits() {}

  /** δ(1 / x) / x, for x from 0.1 to 1. */
  static double stirlingError(double x) {
    double top = 0.0003355692044116286;
    double bottom = 0.044264623978657304;
    top = top * x + 0.053919695204557354;
    bottom = bottom * x + 1.1871503950925741;
    top = top * x + 0.6153735627467822;
    bottom = bottom * x + 8.502893636041824;
    top = top * x + 1.9876842034686943;
    bottom = bottom * x + 24.973226829289835;
    top = top * x + 3.1909577455572644;
    bottom = bottom * x + 38.934662634758304;
    top = top * x + 2.933431548639463;
    bottom = bottom * x + 35.4086622770497;
    top = top * x + 1.6289580109048136;
    bottom = bottom * x + 19.5808294615458;
    top = top * x + 0.5187090929004516;
    bottom = bottom * x + 6.224509114881126;
    top = top * x + 0.0833333333334156;
    bottom = bottom * x + 1.0;
    return top / bottom;
  }

  /** ln Γ(1 + x) / (x (x − 1)), for x from 0 to 1. */
  static double logFactorial(double x) {
    double top = 1.5541537678933775e-05;
    double bottom = 0.0011776347614992106;
    top = top * x + 0.004057824720597832;
    bottom = bottom * x + 0.03967954948997819;
    top = top * x + 0.07919319903026166;
    bottom = bottom * x + 0.3884668373817348;
    top = top * x + 0.4881110979652391;
    bottom = bottom * x + 1.600338546605783;
    top = top * x + 1.256904785558402;
    bottom = bottom * x + 3.1317117280829274;
    top = top * x + 1.4168440382730387;
    bottom = bottom * x + 2.8795050236191093;
    top = top * x + 0.5772156649015329;
    bottom = bottom * x + 1.0;
    return top / bottom;
  }
}
