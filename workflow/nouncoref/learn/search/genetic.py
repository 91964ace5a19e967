"""Features and parameters together, by a genetic algorithm.

A genome has a gene of 0 or 1 per feature, and a gene per parameter that numbers its value.
"""

import math

import numpy as np

from nouncoref.learn.search.trials import Candidate, Space, Trials

_MIN_POPULATION = 4
_FIRST_FEATURE_SHARE = 0.7
_TOURNAMENT = 3
_PATIENCE = 20  # generations without a new candidate, after which a small space counts as exhausted


def genetic(trials: Trials, space: Space, random: np.random.Generator) -> None:
    """Tournaments choose the parents, crossover is uniform, and the fittest of parents and children live on.

    The population is the square root of the budget, and starts with the default candidate among random ones.
    """
    count = len(space.features)
    alleles = np.array([2] * count + [len(values) for values in space.parameters.values()])
    size = max(_MIN_POPULATION, round(math.sqrt(trials.budget)))

    def expressed(genome: np.ndarray) -> Candidate:
        features = [name for name, gene in zip(space.features, genome[:count], strict=True) if gene]
        values = [values[gene] for values, gene in zip(space.parameters.values(), genome[count:], strict=True)]
        return space.candidate(features, values)

    def fittest(genomes: list[np.ndarray]) -> list[np.ndarray]:
        viable = {expressed(genome): genome for genome in genomes if genome[:count].any()}
        return [viable[candidate] for candidate in sorted(viable, key=trials.merit, reverse=True)[:size]]

    def child(population: list[np.ndarray]) -> np.ndarray:
        mother, father = (population[random.integers(len(population), size=_TOURNAMENT).min()] for _ in range(2))
        genome = np.where(random.random(len(alleles)) < 0.5, mother, father)
        mutated = random.random(len(alleles)) < 1.5 / len(alleles)
        return (genome + mutated * random.integers(1, np.maximum(alleles, 2))) % alleles

    first = random.integers(alleles, size=(size, len(alleles)))
    first[:, :count] = random.random((size, count)) < _FIRST_FEATURE_SHARE
    first[0] = np.arange(len(alleles)) < count
    population, idle = fittest(list(first)), 0
    while idle < _PATIENCE:
        trials.round += 1
        tried = len(trials.tried)
        population = fittest(population + [child(population) for _ in range(size)])
        idle = 0 if len(trials.tried) > tried else idle + 1
