"""The Jeffreys posterior of 7 successes in 40 trials, as CSV."""
from scipy.special import betaincinv

a, b = 7.5, 33.5
figures = [a / (a + b), (a * b / (a + b + 1)) ** 0.5 / (a + b), *betaincinv(a, b, [0.5, 0.025, 0.975])]
print("group,mean,sd,median,lower,upper\n," + ",".join(map(str, figures)))
