"""Prints the reference rows of NormalLawsTest, from a plain grid over the mean and the log variance."""

import numpy as np
from scipy import stats

y = np.array([1.2, -0.4, 2.5, 0.3, -1.9, 0.8, 1.1, 3.0, 0.2, 1.7, -0.6, 2.2])
step, log_step = 0.01, 0.02
m = np.arange(-30, 30, step)[:, None]
v = np.exp(np.arange(-5, 12, log_step))[None, :]
likelihood = np.exp(sum(stats.norm.logpdf(value, m, np.sqrt(v)) for value in y))
means = {"normal(3, 1)": stats.norm.pdf(m, 3, 1), "student_t(3, 3, 1)": stats.t.pdf(m, 3, 3, 1)}
variances = {
    "invgamma(2, 3)": stats.invgamma.pdf(v, 2, scale=3),
    "on_sd(halfcauchy(2))": stats.halfcauchy.pdf(np.sqrt(v), scale=2) / (2 * np.sqrt(v)),
}
for mean, g in means.items():
    for variance, h in variances.items():
        mass = likelihood * g * h * v * step * log_step
        w = mass / mass.sum()
        center = (w * m).sum()
        spread = np.sqrt((w * (m - center) ** 2).sum())
        row = [np.log(mass.sum()), center, spread, (w * v).sum(), (w * np.sqrt(v)).sum()]
        print(f'"{mean};{variance};' + ";".join(f"{x:.11g}" for x in row) + '",')
