"""Vectors as triples, for compiled loops, in which an array would have to be allocated."""

from recon.base.kernels import helper

Vector = tuple[float, float, float]


@helper
def dot3(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@helper
def cross3(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
