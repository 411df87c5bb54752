"""`recon build` and `recon demo`."""

from collections.abc import Sequence
from pathlib import Path

from recon.cli import BAD_INPUT, FAILED, SUCCESS
from recon.cli.options import Options
from recon.cli.printing import complain, note, say
from recon.errors import ReconError, UnsoundMeshError
from recon.export.glb import character_glb
from recon.files import write_atomically
from recon.pipeline import Character
from recon.reconstruction import Reconstruction
from recon.settings.options import DEFAULT, ESTIMATED
from recon.workload import Failure, Workload, glb_name


def build(inputs: Sequence[Path], output: Path, options: Options) -> int:
    work, done = Workload.read(inputs, options), {}
    for sprites in work.characters:
        try:
            built = Character(sprites).selected()
        except ReconError as error:
            work.failures.append(Failure(sprites.source, error))
            continue
        write_atomically(output / glb_name(built.name), character_glb(built))
        announce(built, output)
        done[built.name] = built
    for name, data in work.scene_files(done).items():
        write_atomically(output / glb_name(name), data)
        say(f"{output / glb_name(name)}: the scene")
    return finish(work, anything_worked=bool(done))


def demo(output: Path) -> int:
    from recon.cli.reviewing import report

    package = Path(__file__).parents[1]
    town = package / "town" if (package / "town").is_dir() else package.parent / "fixtures" / "town"
    note("The first run after installing also compiles the inner loops.")
    return report([town / "town.toml", town / "cow-from-one-view.toml"], output, {}, "clips", rebuild=True)


def announce(built: Reconstruction, output: Path) -> None:
    """What was written, and every guess behind it."""
    how = built.method if built.body is None else f"{built.body.kind} from one view"
    say(f"{output / glb_name(built.name)}: {how}, {len(built.mesh.faces):,} triangles")
    for name, finding in built.findings.items():
        if finding.origin in (ESTIMATED, DEFAULT) and finding.note:
            value = "" if name == "offsets" else f" {finding.text}"
            say(f"  {'estimated' if finding.origin == ESTIMATED else 'assumed'} {name}{value}: {finding.note}")
    for warning in built.warnings:
        complain("warning", f"{built.source}: {warning}")


def finish(work: Workload, *, anything_worked: bool) -> int:
    """Print the failures, and give the exit status that they call for."""
    for failure in work.failures:
        complain("error", str(failure.error))
    if not work.failures:
        return SUCCESS
    unsound = any(isinstance(failure.error, UnsoundMeshError) for failure in work.failures)
    return FAILED if anything_worked or unsound else BAD_INPUT
