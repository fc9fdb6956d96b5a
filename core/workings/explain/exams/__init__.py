"""The wording of exam problems' steps, a module for each group of subjects."""

from workings.explain.exams import algebra, analysis, constraints, geometry, solids

SENTENCES = algebra.SENTENCES | analysis.SENTENCES | constraints.SENTENCES | geometry.SENTENCES | solids.SENTENCES
