"""What a Python user would run instead: a statsmodels summary of the airline data and four plots.

Usage: python baseline.py FOLDER
"""

import csv
import sys
from pathlib import Path

import numpy
import statsmodels.api
from matplotlib.figure import Figure
from scipy import stats

with open(Path(__file__).parents[1] / "worked_examples" / "airline.csv") as file:
    passengers, cost = numpy.array(list(csv.reader(file))[1:], dtype=float).T
model = statsmodels.api.OLS(cost, statsmodels.api.add_constant(passengers)).fit()
print(model.summary())

figures = {name: Figure() for name in ("line", "residuals", "t", "f")}
axes = {name: figure.subplots() for name, figure in figures.items()}
axes["line"].plot(passengers, cost, ".", passengers, model.fittedvalues)
axes["residuals"].plot(passengers, model.resid, ".", passengers, 0 * passengers)
for name, distribution, start, area in (("t", stats.t(10), -5, 0.025), ("f", stats.f(1, 10), 0.1, 0.05)):
    values = numpy.linspace(start, start + 10, 80)
    heights = distribution.pdf(values)
    axes[name].plot(values, heights)
    axes[name].fill_between(values, heights, where=numpy.abs(values) > distribution.isf(area))
for name, figure in figures.items():
    figure.savefig(Path(sys.argv[1]) / f"{name}.svg")
