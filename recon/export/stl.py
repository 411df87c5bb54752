"""Binary STL of a body made fit to print: in millimetres, Z up, with no part too thin, and perhaps on a base."""

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.asset.asset import Asset
from recon.base.arrays import Array, length, unit
from recon.base.errors import ReconError, UnsoundMeshError
from recon.export.written import Export
from recon.finish.surface.cubes import Lattice, in_cubes
from recon.finish.surface.soundness import examine
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.geometry.simplify import simplify

_BASE_MM, _STRUT_MM = 2.0, 1.0  # the least thickness of each
_LEAST_TRIANGLES = 30_000
_SPARE = 1.06  # on the thickness, for what meshing and the final scaling take off
_RIM_MM = 2.0  # of the base, round the feet
_FEET, _LEAST_BASE = 0.08, 0.22  # of the height: what counts as feet, and the least radius of a base
_CREST = 0.45  # the squared slope of the depth, which is 1 on a part's sides, under which a sample is its middle


def write(asset: Asset, stem: str) -> Export:
    mesh, name = printable(asset), f"{stem}.stl"
    faces = np.zeros(len(mesh.faces), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    faces["normal"], faces["corners"] = unit(mesh.area_vectors), mesh.corners
    data = b"Sprite Recon: millimetres, Z up".ljust(80) + len(faces).to_bytes(4, "little") + faces.tobytes()
    made = Export({name: data}, {name: "{:.1f} x {:.1f} x {:.1f} mm".format(*np.ptp(mesh.vertices, axis=0))})
    if (pieces := int(mesh.components.max()) + 1) > 1:
        made.warnings.append(f"the print is in {pieces} loose pieces; pass --base to join them")
    return made


def printable(asset: Asset) -> Mesh:
    """The frame at rest, meshed afresh from its field after thin parts have grown and any base is added."""
    if asset.bare is not None:
        raise ReconError(f"{asset.source}: a print is one piece; drop --parts, and choose its outfit with --layers")
    options, solid = asset.writing, asset.shape.field
    mesh = asset.mesh.moved(-asset.placing.contact.translation)
    if options.thickness_mm > options.height_mm / 5:
        raise ReconError(
            f"{asset.source}: parts {options.thickness_mm:g} mm thick would swallow a figure {options.height_mm:g} "
            "mm tall; lower --thickness-mm or raise --height-mm"
        )
    low, high, floor = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0), mesh.lowest
    low_cube, stretch = low, asset.placing.pixel_aspect
    millimetre = (high[1] - floor) * stretch / options.height_mm  # px, across
    radius = _SPARE * options.thickness_mm * millimetre / 2 / min(stretch, 1)
    base = max(_BASE_MM, options.thickness_mm) * millimetre / stretch if options.base else 0.0
    if cube := asset.rest.cube:  # A part is a whole number of cubes thick.
        radius, base = _SPARE * cube * np.ceil(2 * radius / cube) / 2, cube * np.ceil(base / cube)
    centre, reach = _footprint(mesh, radius + _RIM_MM * millimetre)
    if base:
        low = np.minimum(low, centre - (reach, base, reach))
        high = np.maximum(high, centre + np.array([reach, 0, reach]))
    cell = float(np.clip(radius / 2, solid.cell / 2.5, solid.cell))
    field = solid.resampled(low - radius - cell, high + radius + cell, cell, floor)
    field = _with_rods(field, _thin_middles(field, radius), radius).cut_below(floor)
    if base:
        field = _joined(_on_base(field, centre, reach, base), max(radius, _STRUT_MM * millimetre / 2, 1.5 * field.cell))
    surface = simplify(contour(field), max(options.triangles, _LEAST_TRIANGLES))
    if cube:
        surface = in_cubes(surface, Lattice(low_cube, cube))
    x, y, z = (surface.vertices - (0, surface.lowest, 0)).T
    scale = options.height_mm / (stretch * (surface.vertices[:, 1].max() - floor))
    printed = Mesh(np.column_stack([x, -z, y * stretch]) * scale, surface.faces)
    if faults := examine(printed.corners).faults:
        raise UnsoundMeshError(
            f"{asset.source}: the print has {', '.join(faults)}, so it was not written; try another --thickness-mm"
        )
    return printed


def _footprint(mesh: Mesh, margin: float) -> tuple[Array, float]:
    """The middle and radius of a disc under the figure's bulk that holds its feet."""
    points, height = mesh.corners.mean(axis=1), float(np.ptp(mesh.vertices[:, 1]))
    centre = np.average(points, axis=0, weights=mesh.areas)
    feet = mesh.vertices[mesh.vertices[:, 1] < mesh.lowest + _FEET * height]
    reach = max(float(length((feet - centre)[:, ::2]).max()) + margin, _LEAST_BASE * height)
    return np.array([centre[0], mesh.lowest, centre[2]]), reach


def _thin_middles(field: Field, radius: float) -> Array:
    """The samples midway through parts thinner than twice `radius`: there the depth hardly changes."""
    depth = ndimage.distance_transform_edt(field.values < 0)
    slope = sum(np.gradient(depth, axis=axis) ** 2 for axis in range(3))
    is_thick = depth >= radius / field.cell + 0.5
    # A bump on a thick part needs no support of its own.
    is_held = is_thick.any() and ndimage.distance_transform_edt(~is_thick) < radius / field.cell + 2
    middles: Array = (depth > 0) & ~np.asarray(is_held) & (slope < _CREST)
    return middles


def _with_rods(field: Field, middles: Array, radius: float) -> Field:
    if not middles.any() or not radius:
        return field
    rods = (
        ndimage.gaussian_filter(ndimage.distance_transform_edt(~middles), 0.6) * field.cell - radius - 0.35 * field.cell
    )
    return field.with_values(np.minimum(field.values, rods))


def _on_base(field: Field, centre: Array, reach: float, thickness: float) -> Field:
    x, y, z = (
        field.origin[axis] + np.arange(size) * field.cell - centre[axis] for axis, size in enumerate(field.values.shape)
    )
    slab = np.maximum(y - 1.2 * field.cell, -thickness - y)  # The soles stand a little way into it.
    disc = np.maximum(np.hypot(x[:, None, None], z) - reach, slab[:, None])
    return field.with_values(np.minimum(field.values, disc))


def _joined(field: Field, radius: float) -> Field:
    """The field with a strut from each loose piece to the nearest point of those already held, the base first."""
    labels, count = ndimage.label(field.values < 0)
    painted = (labels > 0) & ~ndimage.binary_erosion(labels > 0)
    cells, owners = np.argwhere(painted), labels[painted]
    held, struts = owners == owners[cells[:, 1].argmin()], np.zeros(labels.shape, bool)
    for _ in range(count - 1):
        gaps, nearest = cKDTree(cells[held]).query(cells[~held])
        start, end = cells[~held][gaps.argmin()], cells[held][nearest[gaps.argmin()]]
        struts[tuple(np.rint(np.linspace(start, end, int(2 * gaps.min()) + 2)).astype(int).T)] = True
        held |= owners == labels[tuple(start)]
    return _with_rods(field, struts, radius)
