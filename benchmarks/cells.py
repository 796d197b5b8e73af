"""The text of the tables' cells."""


def duration(seconds):
    unit, size = next(pair for pair in [("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 0)] if seconds >= 0.9995 * pair[1])
    return f"{seconds / (size or 1e-9):.3g} {unit}"


def memory(size):
    return f"{size / 1e6:.0f} MB"


def race(ours, theirs, target, agree):
    ratio = theirs / ours
    return [duration(ours), duration(theirs), f"{ratio:.2f}×", f"{target}×", "yes" if ratio >= target else "**no**", "agree" if agree else "DIFFER"]
