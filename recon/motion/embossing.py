"""Taking a surface's slopes from the painted light. Each point is lit from many sides as the figure turns and moves.

This is photometric stereo (Woodham, 1980) with an unknown light. It flattens the ripples that outlines leave, and
brings out creases that they cannot show. Where the light follows no law, the slopes are only smoothed.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, eye_array
from scipy.sparse.linalg import cg

from recon.base.arrays import Array, dot, group_sums, unit
from recon.figure.skeleton import Skin
from recon.finish.surface.untangling import untangled
from recon.finish.texture.sight import Sight
from recon.geometry.mesh import Mesh
from recon.motion.pressing import outlines_of, rim_misses
from recon.motion.skin import skinned
from recon.motion.voting import Jury

_POWERS = np.array([(x, y, z) for x in range(4) for y in range(4 - x) for z in range(min(2, 4 - x - y))][1:])
_MOST_LOOKS = 1_500_000  # of a vertex in a picture; past this, further frames are left out
_LEAST_FACING, _DARKEST = 0.3, 10.0  # the cosine and the level under which a look says little
_SHARP = 0.3  # px from a pixel's centre, within which it speaks for a vertex
_LEAST_NOISE = 0.04  # of the logarithm of brightness
_DOUBT = 0.6  # squared radians of change that cost as much as a misfit of one noise
_ROUNDS = 6
_LIKE_COLOURS = 0.15  # the weight of the belief that neighbours have one colour, so that they differ by their slopes
_ONE_COLOUR = 0.08  # the difference of logarithms within which they may
_COLOUR_ROUNDS = 30  # over which that spreads
_STAY = 0.02  # the cost of a vertex's moving by a px, against that of an edge's being as far off its slope
_PRESS = 0.5  # of the rims' misses are then made good; the rest are as likely to be the poses' own
_PRESS_ROUNDS = 30  # of smoothing, over which they are pooled
_PRESS_DOUBT = 0.5  # of the usual number of misses: with so few, a patch is moved half as far
_BROAD = 80  # rounds of smoothing: any broader movement is undone, since the outlines know the bulk better


@dataclass(frozen=True, eq=False)
class _Looks:
    """Each time that a picture shows a vertex."""

    vertices: Array
    weights: Array
    brightness: Array  # its logarithm
    turns: Array  # (looks, 3, 3) from rest to the camera's axes


def embossed(mesh: Mesh, skin: Skin, jury: Jury) -> Mesh:
    """`mesh` is at full detail. It is given back unchanged if it would come to pass through itself."""
    looks = _looks(mesh, skin, jury)
    if not len(looks.vertices):
        return mesh
    normals, outward = _normals(mesh, looks), unit(mesh.smoothed(mesh.vertex_normals, 2))
    one, other = mesh.edges[mesh.edges[:, 0] < mesh.edges[:, 1]].T
    between, rows = unit(normals[one] + normals[other]), np.arange(len(one))
    rise = dot(between, outward[one] + outward[other]) / 2
    slopes = csr_array((np.concatenate([rise, -rise]), (np.tile(rows, 2), np.concatenate([one, other]))))
    misses = dot(between, mesh.vertices[other] - mesh.vertices[one])
    lifts = cg(slopes.T @ slopes + _STAY * eye_array(len(normals)), slopes.T @ misses, rtol=1e-4)[0][:, None]
    vertices = mesh.vertices + (lifts - mesh.smoothed(lifts, _BROAD)) * outward
    rims = rim_misses(Mesh(vertices, mesh.faces), skin, jury.poses, outlines_of(jury))
    misses, counts = mesh.smoothed(np.column_stack(rims), _PRESS_ROUNDS).T
    vertices -= (_PRESS * misses / (counts + _PRESS_DOUBT * counts.mean() + 1e-9))[:, None] * outward
    is_sole = (mesh.vertices[:, 1] <= mesh.lowest) | (vertices[:, 1] <= mesh.lowest)
    return untangled(Mesh(np.where(is_sole[:, None], mesh.vertices, vertices), mesh.faces)) or mesh


def _looks(mesh: Mesh, skin: Skin, jury: Jury) -> _Looks:
    found: list[tuple[Array, ...]] = []
    for capture, pose in zip(jury.captures, jury.poses, strict=True):
        if sum(len(vertices) for vertices, *_ in found) > _MOST_LOOKS:
            break
        moved = Mesh(skinned(mesh.vertices, skin, pose), mesh.faces)
        turns = np.einsum("nk,nkij->nij", skin.weights, pose[skin.bones, :, :3])
        for snapshot in (snapshot for snapshot in capture.observations if snapshot.weight == 1):
            facing, colours = Sight(snapshot, moved, 2).look(moved.vertices, moved.vertex_normals)
            seen = np.flatnonzero((facing > _LEAST_FACING) & (colours.mean(axis=1) > _DARKEST))
            aside = snapshot.camera.project(moved.vertices[seen])[:, :2] % 1 - 0.5
            weights = facing[seen] ** 2 * np.exp(-dot(aside, aside) / (2 * _SHARP**2))
            own = np.einsum("ij,njk->nik", snapshot.camera.matrix[:, :3], turns[seen]).astype(np.float32)
            found.append((seen, weights, np.log(colours[seen].mean(axis=1)), own))
    return _Looks(*map(np.concatenate, zip(*found, strict=True)))


def _normals(mesh: Mesh, looks: _Looks) -> Array:
    """The law of the light, a cubic in the normal, and each vertex's normal are improved from each other in turn."""
    count, own = len(mesh.vertices), looks.vertices
    start = normals = unit(mesh.smoothed(mesh.vertex_normals, 1))
    trust = weights = looks.weights * count / looks.weights.sum()

    def means(values: Array) -> Array:
        totals: Array = np.bincount(own, weights, count)[:, None] + 1e-12
        return np.asarray(group_sums(own, weights[:, None] * values, count) / totals)

    for _ in range(_ROUNDS):
        turned = np.einsum("nij,nj->ni", looks.turns, normals[own])
        rows = np.column_stack([_terms(turned, _POWERS), looks.brightness])
        varying = rows - means(rows)[own]
        form = np.einsum("ni,nj->ij", varying * weights[:, None], varying) / weights.sum()
        law = np.linalg.solve(form[:-1, :-1] + 1e-5 * np.eye(len(_POWERS)), form[:-1, -1])
        misfits = dot(varying, np.append(-law, 1))
        noise = max(float(np.median(np.abs(misfits))), _LEAST_NOISE)
        weights = trust / (1 + (misfits / noise) ** 2)
        slopes = np.column_stack(
            [
                dot(_terms(turned, np.maximum(_POWERS - step, 0)), law * dot(_POWERS, step))
                for step in np.eye(3, dtype=int)
            ]
        )
        slopes -= turned * dot(slopes, turned)[:, None]
        # Each row asks that a change of the normal explain the brightness, but for the vertex's own colour.
        rows = np.column_stack([np.einsum("ni,nij->nj", slopes, looks.turns), dot(rows, np.append(-law, 1))])
        usual, totals = means(rows), np.bincount(own, weights, count)
        varying = rows - usual[own]
        products = np.einsum("n,ni,nj->nij", weights, varying[:, :3], varying).reshape(-1, 12)
        forms = group_sums(own, products, count).reshape(count, 3, 4)
        usual[:, 3] -= _like_neighbours(mesh, usual[:, 3], totals)
        belief = _LIKE_COLOURS * totals / (1 + (usual[:, 3] / _ONE_COLOUR) ** 2)
        forms += np.einsum("n,ni,nj->nij", belief, usual[:, :3], usual)
        hold = _DOUBT * noise**2
        wanted = forms[:, :, 3] + hold * (start - normals)
        normals = unit(normals + np.linalg.solve(forms[:, :, :3] + hold * np.eye(3), wanted[..., None])[..., 0])
    return normals


def _terms(normals: Array, powers: Array) -> Array:
    x, y, z = ([np.ones_like(part), part, part * part, part * part * part] for part in normals.T)
    return np.column_stack([x[across] * y[down] * z[toward] for across, down, toward in powers])


def _like_neighbours(mesh: Mesh, values: Array, weights: Array) -> Array:
    """`values` smoothed over the mesh, but not across a step."""
    (one, other), count = mesh.edges.T, len(values)
    for _ in range(_COLOUR_ROUNDS):
        shares = weights[other] * np.exp(-(((values[one] - values[other]) / _ONE_COLOUR) ** 2)) + 1e-9
        sums = np.bincount(one, shares * values[other], count) + weights * values
        values = sums / (np.bincount(one, shares, count) + weights)
    return values
