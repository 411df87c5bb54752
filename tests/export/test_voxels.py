import json
import shutil
import struct
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from fixtures import palette
from recon.export.table import export
from recon.export.voxels import voxels_of
from recon.geometry.mesh import Mesh
from tests.support import ROOT, built_pawn, hopping_asset


def assert_is_the_pawn(places, colours):
    """`places` are in glTF's axes. It has a red left side at +X, a nose at +Z and a pale head."""
    red, green, blue = colours.astype(int).T
    places, mesh = places - places.mean(axis=0), built_pawn().mesh
    assert places[red > 2 * (green + 5), 0].mean() > 2
    assert places[(red > 1.5 * blue) & (green > 1.3 * blue) & (red > green), 1:].mean(axis=0).min() > 3
    assert np.abs(np.ptp(places, axis=0) + 1 - np.ptp(mesh.vertices, axis=0)).max() <= 1.5
    assert len(places) == pytest.approx(mesh.volumes.sum(), rel=0.08)


@pytest.mark.parametrize("kind", ["vox", "kvx"])
def test_goxel_reads_the_figure_the_right_way_round(tmp_path, kind):
    if not (shutil.which("goxel") and shutil.which("xvfb-run")):
        pytest.skip("Goxel is not installed")
    (tmp_path / f"a.{kind}").write_bytes(export(built_pawn(), "a", [kind]).files[f"a.{kind}"])
    subprocess.run(
        ["xvfb-run", "-a", "goxel", f"a.{kind}", "-e", "a.txt"], cwd=tmp_path, capture_output=True, check=True
    )
    rows = [line.split() for line in (tmp_path / "a.txt").read_text().splitlines() if not line.startswith("#")]
    x, y, z = np.array([row[:3] for row in rows], int).T
    assert_is_the_pawn(np.column_stack([x, z, -y]), np.array([list(bytes.fromhex(row[3])) for row in rows]))
    assert kind == "vox" or (z.min(), abs(x.mean() + 0.5) < 0.5) == (0, True)  # It stands on its pivot.


def test_three_js_reads_a_clips_poses_as_frames_in_the_sprites_palette(tmp_path):
    if not (shutil.which("node") and (ROOT / "tests" / "node_modules").is_dir()):
        pytest.skip("three.js is not installed")
    files = export(hopping_asset(), "a", ["vox"]).files
    assert sorted(files) == ["a.die.vox", "a.hop.vox", "a.vox"]
    (tmp_path / "a.vox").write_bytes(files["a.hop.vox"])
    script = """
        import { readFileSync } from "node:fs";
        import { VOXLoader } from "three/examples/jsm/loaders/VOXLoader.js";
        const { chunks } = new VOXLoader().parse(new Uint8Array(readFileSync(process.argv[1])).buffer);
        console.log(JSON.stringify([chunks.map(({ data }) => [...data]), chunks.at(-1).palette]));"""
    command = ["node", "--input-type=module", "-e", script, tmp_path / "a.vox"]
    frames, colours = json.loads(subprocess.run(command, cwd=ROOT / "tests", capture_output=True, check=True).stdout)
    cubes = [np.reshape(frame, (-1, 4)) for frame in frames]
    assert np.all(np.diff([own[:, 2].mean() for own in cubes]) > 2)
    used = {tuple(colours[number].to_bytes(4, "little")[:3]) for number in cubes[0][:, 3].tolist()}
    assert used <= set(map(tuple, palette.colours().tolist()))


def test_a_kvxs_tables_are_as_gzdoom_wants_and_each_bare_side_has_its_bit():
    data = export(built_pawn(), "a", ["kvx"]).files["a.kvx"]
    size, across, deep, _ = struct.unpack_from("<4i", data)
    slices = np.frombuffer(data, "<i4", across + 1, 28)
    assert (slices[0], slices[-1], len(data)) == (4 * (across + 1) + 2 * across * (deep + 1), size - 24, size + 772)
    sides, place = np.zeros(4, int), 28 + slices[0]
    while place < 4 + size:
        sides += [data[place + 1] * (data[place + 2] >> bit & 1) for bit in range(4)]
        place += 3 + data[place + 1]
    solid = np.pad(voxels_of([built_pawn().rest], 255).grids[0] >= 0, 1)
    assert sides.tolist() == [int((solid & ~np.roll(solid, step, axis)).sum()) for axis in (0, 2) for step in (1, -1)]


def test_too_large_and_too_colourful_are_reduced_with_a_warning():
    part = built_pawn().rest
    noise = np.random.default_rng(0).integers(256, size=part.paint.atlas.shape, dtype=np.uint8)
    large = replace(part, mesh=Mesh(3 * part.mesh.vertices, part.mesh.faces), paint=replace(part.paint, atlas=noise))
    found = voxels_of([large], 40)
    assert (38 <= max(found.grids[0].shape) <= 40, found.grids[0].max() < 255, len(found.warnings)) == (True, True, 2)
