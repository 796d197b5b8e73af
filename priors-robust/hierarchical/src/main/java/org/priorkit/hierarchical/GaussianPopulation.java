package org.priorkit.hierarchical;

import java.util.List;
import org.priorkit.core.numeric.LogSpace;

/** A population that is normal(mu, tau) on the scale of its link: u = mu, v = log tau². */
abstract class GaussianPopulation implements Population {
  static final double LOG_ROOT_TWO_PI = LogSpace.LOG_TWO_PI / 2;

  @Override
  public List<Axis> axes() {
    return List.of(new Axis("mu", 0), new Axis("tau", 0.5));
  }

  @Override
  public boolean setsDispersion(int axis) {
    return axis == 1;
  }

  @Override
  public double p(double u, double v) {
    return u;
  }

  @Override
  public double q(double u, double v) {
    return v;
  }

  @Override
  public double u(double p, double q) {
    return p;
  }

  @Override
  public double v(double p, double q) {
    return q;
  }

  @Override
  public Node node(double u, double v, double weight) {
    return new Node(u, v, u, width(u, v), weight);
  }

  @Override
  public double width(double u, double v) {
    return Math.exp(v / 2);
  }

  @Override
  public boolean resolves(double u, double v, double spacing) {
    return width(u, v) > 2.2 * spacing;
  }

  /** The exponent is halved, since a Gauss rule's nodes do less well than even ones. */
  @Override
  public double ripple(double u, double v, double spacing) {
    return Math.exp(-Math.pow(Math.PI * width(u, v) / spacing, 2));
  }

  /** The population's log density at t, without its constant. */
  static double exponent(double t, Node node) {
    double z = (t - node.u()) / node.second();
    return -z * z / 2;
  }
}
