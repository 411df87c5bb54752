"""Binding vertices to bones."""

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import HELD, HIPS, Skin
from recon.figure.skinning import by_bone, heaviest
from recon.finish.rig.rigging import Rigging
from recon.geometry.mesh import Mesh

_BLEND, _WEB_BLEND = 0.022, 0.06  # of the figure's size: how far a bone's weight spreads past its joint, and over a web
_INWARD = 0.45  # cells under the surface at which a vertex looks for its bone
_POLL_ROUNDS = 3  # of smoothing, after which each vertex goes with the bone that most of its neighbours have
_TURNED_AWAY = 0.5  # px that a unit of difference between normals counts for
_ALIKE = 0.15  # of their weights, that two vertices on one limb have in common
_ANKLE = 0.3  # of the lower leg's height: the band above the ankle over which the foot takes over
_SKIRT = 3.0  # times the distance between the hips: the width over which a skirt passes from one foot to the other
_SAY, _PATCH = 0.25, 0.05  # the weight that each bone has somewhere; and the share of the size over which it is given


def bound(mesh: Mesh, rigging: Rigging) -> Skin:
    """Each vertex starts with the bone that owns the solid under it, and takes the weights that are known there.

    With none, the weights diffuse over the surface, so never across the slit between an arm and the ribs. What is held
    stays stiff: it takes no weight from any other bone.
    """
    names, owners = rigging.skeleton.names, bones_under(mesh, rigging)
    # A lone vertex beside a slit may have found the other side's bone, and would be drawn out into a spike.
    owners = mesh.smoothed(np.eye(len(names))[owners], _POLL_ROUNDS).argmax(axis=1)
    weights = _diffused(mesh, np.eye(len(names))[owners], _BLEND * rigging.size)
    if rigging.known is not None:
        weights = mesh.smoothed(_known_weights(mesh, weights, *rigging.known), 1)
    if rigging.is_walker:
        _give_to_feet(weights, mesh, owners, rigging)
    elif rigging.webs and (rigging.known is None or not rigging.is_whole):  # A garment has webs that the body lacks.
        weights = _over_webs(mesh, weights, owners, rigging)
    is_held = np.array([name.endswith(HELD) for name in names])[owners]
    weights[is_held] = np.eye(len(names))[owners[is_held]]
    if rigging.is_whole:
        _give_every_bone(weights, mesh, rigging)
    return heaviest(weights)


def bones_under(mesh: Mesh, rigging: Rigging) -> Array:
    """The bone that owns the solid just under each vertex."""
    grid, owners = rigging.field, rigging.owners
    inward = mesh.vertices - _INWARD * grid.cell * mesh.vertex_normals
    cells = np.clip(np.rint((inward - grid.origin) / grid.cell).astype(int), 0, np.array(owners.shape) - 1)
    bones: Array = owners[tuple(cells.T)].astype(np.int64)
    return bones


def _diffused(mesh: Mesh, values: Array, reach: float) -> Array:
    span = np.median(length(np.diff(mesh.vertices[mesh.edges], axis=1)))
    return mesh.smoothed(values, int(np.clip(4 * (reach / span) ** 2, 2, 200)))


def _over_webs(mesh: Mesh, weights: Array, owners: Array, rigging: Rigging) -> Array:
    """Cloth between two limbs stretches over its whole width, and not along one line."""
    is_web = np.zeros((len(weights.T),) * 2, bool)
    is_web[tuple(np.array(sorted(rigging.webs)).T)] = True
    is_seam = np.zeros((len(weights), 1))
    is_seam[mesh.edges[is_web[tuple(owners[mesh.edges].T)]]] = 1
    if not is_seam.any():
        return weights
    wide = _diffused(mesh, np.hstack([weights, is_seam]), _WEB_BLEND * rigging.size)
    nearness = np.minimum(3 * wide[:, -1:] / wide[:, -1].max(), 1)
    mixed: Array = weights + nearness * (wide[:, :-1] - weights)
    return mixed


def _known_weights(mesh: Mesh, weights: Array, other: Mesh, skin: Skin) -> Array:
    """Those of the `other`'s nearest vertex with a like bone, or else `weights`. Across a slit it has another."""
    known, other = by_bone(skin, weights.shape[1]), other.bare()
    places = np.hstack([other.vertices, _TURNED_AWAY * other.vertex_normals])
    gaps, nearest = cKDTree(places).query(np.hstack([mesh.vertices, _TURNED_AWAY * mesh.vertex_normals]), 4)
    is_alike = np.minimum(known[nearest], weights[:, None]).sum(axis=2) > _ALIKE
    shares = np.column_stack([is_alike / (gaps**2 + 0.05), np.full(len(gaps), 1e-3)])
    shares /= shares.sum(axis=1, keepdims=True)
    mixed: Array = np.einsum("vk,vkb->vb", shares, np.concatenate([known[nearest], weights[:, None]], axis=1))
    return mixed


def _give_every_bone(weights: Array, mesh: Mesh, rigging: Rigging) -> None:
    """A bone that moves nothing, as a shoulder or a toe may not, takes a patch from its parent, which moves like it."""
    skeleton, reach = rigging.skeleton, _PATCH * rigging.size
    for bone in range(HIPS, len(skeleton.names)):
        if weights[:, bone].max() >= _SAY:
            continue
        children = [child for child, parent in enumerate(skeleton.parents) if parent == bone]
        gaps = length(mesh.vertices - skeleton.heads[[bone, *children[:1]]].mean(axis=0))
        giver = skeleton.parents[bone] if bone > HIPS else int(weights[gaps.argmin()].argmax())
        nearest = gaps[weights[:, giver] >= weights[:, giver].max() / 2].min()
        moved = weights[:, giver] * np.clip(1 - (gaps - nearest) / reach, 0, 1) / 2
        weights[:, giver] -= moved
        weights[:, bone] += moved


def _give_to_feet(weights: Array, mesh: Mesh, owners: Array, rigging: Rigging) -> None:
    """Soles go wholly with their feet, and a skirt more with the feet the lower it hangs. Neither can then sink."""
    skeleton, armature = rigging.skeleton, armature_of(rigging.skeleton.kind)
    heights, heads = mesh.vertices[:, 1] - mesh.lowest, skeleton.heads
    legs = np.array([armature.chain(leg) for leg in armature.legs])
    for upper, lower, foot in legs:
        ankle = max(heads[foot, 1] - mesh.lowest, 0.0)
        span = max(_ANKLE * (heads[lower, 1] - heads[foot, 1]), 1e-3)
        leg = skeleton.families[upper] & ~skeleton.families[foot]
        moved = weights[:, leg] * np.clip((ankle + span - heights) / span, 0, 1)[:, None]
        weights[:, leg] -= moved
        weights[:, foot] += moved.sum(axis=1)
        if not rigging.is_robed:  # A leg may be so short that the trunk's weight spreads to its sole.
            moved = weights[:, HIPS] * (heights < ankle) * skeleton.families[upper, owners]
            weights[:, HIPS] -= moved
            weights[:, foot] += moved
    if len(legs) == 2 and rigging.known is None:
        trunk = ~skeleton.families[[skeleton.names.index("Chest"), *legs[:, 0]]].any(axis=0)
        left, right = heads[legs[:, 0], 0]
        share = np.clip(0.5 + (mesh.vertices[:, 0] - (left + right) / 2) / (_SKIRT * abs(left - right) + 1e-3), 0, 1)
        hanging = np.clip(1 - heights / max(heads[HIPS, 1] - mesh.lowest, 1e-3), 0, 1)
        moved = weights[:, trunk] * hanging[:, None]
        weights[:, trunk] -= moved
        weights[:, legs[:, 2]] += moved.sum(axis=1, keepdims=True) * np.column_stack([share, 1 - share])
