"""The verbs and their own flags. The work is in `actions`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from recon.base.version import __version__
from recon.cli.options import Options, Running, with_input_options

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


class Coverage(StrEnum):
    SELECTED = "selected"
    CLIPS = "clips"
    ALL = "all"


_INPUT_HELP = "A folder or zip of frames, a picture, a sheet, game files, a map, a settings or scene file, or a tree."
Input = Annotated[Path, typer.Argument(metavar="INPUT", help=_INPUT_HELP, show_default=False)]
Inputs = Annotated[list[Path], typer.Argument(metavar="INPUT...", help=_INPUT_HELP, show_default=False)]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Poses = Annotated[
    Coverage, typer.Option(help="Which frames get the slow checks too: the one at rest, each clip's first, or all.")
]
Rebuild = Annotated[bool, typer.Option(help="Rebuild each pose, here and in a new process, and compare.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace files that are not ours, or were edited or made of others.")
]
KeepFailed = Annotated[
    bool, typer.Option("--keep-failed", help="Write a model that fails its check as NAME.failed.glb.")
]
_BATCH, _SPRITES = "Many characters", "The new sprites"
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        min=1,
        max=61,
        metavar="N",
        help="Worker processes. Default: one a core.",
        rich_help_panel=_BATCH,
    ),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.", rich_help_panel=_BATCH)
]
UseCache = Annotated[bool, typer.Option(help="Reuse and keep results.", rich_help_panel=_BATCH)]
CacheDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Default: .recon-cache in the output folder.", rich_help_panel=_BATCH)
]


def _file(text: str) -> object:
    return typer.Option(metavar="FILE", help=text, show_default=False)


@app.callback(invoke_without_command=True)
def _root(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Turn 2D game sprites into closed, textured 3D characters."""
    if version:
        print(f"sprite-recon {__version__}")
        raise typer.Exit


@app.command()
def demo(
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: in reports.")] = None,
    engine: Annotated[str | None, typer.Option(metavar="NAME", help="Write it for this engine.")] = None,
) -> None:
    """Build the bundled town and its report; with --engine godot, a project in which its warrior walks."""
    from recon.cli import actions

    raise typer.Exit(actions.demo(output, engine))


@app.command()
@with_input_options
def build(
    inputs: Inputs,
    output: Output,
    options: Options,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    cache: UseCache = True,
    cache_dir: CacheDir = None,
    force: Force = False,
    keep_failed: KeepFailed = False,
) -> None:
    """Turn sprites into one GLB for each character, with all of its clips."""
    from recon.cli import actions

    raise typer.Exit(
        actions.build(inputs, output, options, Running(jobs, scheduler, cache, cache_dir, force, keep_failed))
    )


@app.command()
@with_input_options
def report(
    inputs: Inputs,
    output: Output,
    options: Options,
    coverage: Poses = Coverage.SELECTED,
    determinism: Rebuild = True,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    cache: UseCache = True,
    cache_dir: CacheDir = None,
    force: Force = False,
    keep_failed: KeepFailed = False,
) -> None:
    """Build, check, and write index.html and report.json."""
    from recon.cli import reviewing

    running = Running(jobs, scheduler, cache, cache_dir, force, keep_failed)
    raise typer.Exit(reviewing.report(inputs, output, options, running, coverage.value, rebuild=determinism))


@app.command()
@with_input_options
def studio(
    options: Options,
    inputs: Annotated[
        list[Path] | None, typer.Argument(metavar="[INPUT...]", help=f"{_INPUT_HELP} Default: the bundled town.")
    ] = None,
    output: Output = Path("out"),
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="Default: any that is free.", show_default=False)
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, as well as printing its address.")] = True,
    jobs: Jobs = None,
    cache_dir: CacheDir = None,
    force: Force = False,
) -> None:
    """Correct a model in the browser, and see it follow."""
    from recon.cli.studio import studio

    studio(inputs or [], output, options, Running(jobs, cache_dir=cache_dir, force=force), port, browser=browser)


def _drawn(placeholder: str, text: str) -> object:
    return typer.Option(metavar=placeholder, help=text, rich_help_panel=_SPRITES, show_default=False)


@app.command()
@with_input_options
def render(
    inputs: Inputs,
    output: Output,
    options: Options,
    views: Annotated[str | None, _drawn("N", "Equal turns, clockwise from S. Default: 8.")] = None,
    in_between: Annotated[str | None, _drawn("K", "More frames between each two. Default: 0.")] = None,
    scale: Annotated[str | None, _drawn("F", "How many times as large. Default: 1.")] = None,
    view_elevation: Annotated[str | None, _drawn("DEG", "The new camera's. Default: the source's.")] = None,
    maps: Annotated[str | None, _drawn("LIST", "Matching sheets for 2D lights: normal, depth.")] = None,
    layout: Annotated[
        str | None, _drawn("LIST", "Any of sheet, aseprite, godot, frames, gif, flare and doom. Default: sheet.")
    ] = None,
    redraw: Annotated[
        bool, typer.Option("--redraw", help="Also draw what the source has.", rich_help_panel=_SPRITES)
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    cache: UseCache = True,
    cache_dir: CacheDir = None,
    force: Force = False,
) -> None:
    """Draw new sprites from the model: more directions, more frames, or more pixels."""
    from recon.cli import rendering

    drawn = {"views": views, "in_between": in_between, "scale": scale, "view_elevation": view_elevation}
    own: Options = {**drawn, "maps": maps, "layout": layout, "redraw": redraw}
    raise typer.Exit(rendering.render(inputs, output, options, own, Running(jobs, scheduler, cache, cache_dir, force)))


@app.command()
@with_input_options
def check(
    inputs: Inputs,
    options: Options,
    as_json: AsJson = False,
    coverage: Poses = Coverage.SELECTED,
    determinism: Rebuild = True,
    save_digests: Annotated[Path | None, _file("Write each stage's digest here.")] = None,
    compare_digests: Annotated[Path | None, _file("Fail if a stage differs from these saved digests.")] = None,
    jobs: Jobs = None,
) -> None:
    """Check soundness and determinism, of sprites or of an existing GLB. Exits with 1 if a check fails."""
    from recon.cli import reviewing

    digests = (save_digests, compare_digests)
    raise typer.Exit(
        reviewing.check(inputs, options, Running(jobs), coverage.value, *digests, rebuild=determinism, as_json=as_json)
    )


@app.command()
@with_input_options
def inspect(
    source: Input,
    options: Options,
    as_json: AsJson = False,
    write_joints: Annotated[
        bool, typer.Option("--write-joints", help="Pin the fitted joints in the settings file.")
    ] = False,
    write_settings: Annotated[
        bool, typer.Option("--write-settings", help="Write what was found as the settings file.")
    ] = False,
    draw_sheet: Annotated[
        Path | None, typer.Option("--draw-sheet", metavar="PNG", help="Draw the sheet with every cell labelled.")
    ] = None,
) -> None:
    """Show what was found and what was guessed."""
    from recon.cli import inspecting

    inspecting.inspect(
        source,
        options,
        as_json=as_json,
        write_joints=write_joints,
        write_settings=write_settings,
        draw_sheet=draw_sheet,
    )


@app.command()
@with_input_options
def view(
    source: Input,
    options: Options,
    screenshot: Annotated[Path | None, _file("Write a lit PNG picture instead of opening a window.")] = None,
    turntable: Annotated[Path | None, _file("Write a lit, turning GIF instead of opening a window.")] = None,
) -> None:
    """Look at a character, a scene or a GLB in a desktop window."""
    from recon.cli import viewing

    viewing.view(source, options, screenshot, turntable)


@app.command()
def cache(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="An output folder, or a --cache-dir.")],
    prune: Annotated[
        str | None, typer.Option(metavar="SIZE", help="Keep only so much of what was used last, such as 500MB.")
    ] = None,
) -> None:
    """Say how large a cache is, or prune it."""
    from recon.cli import actions

    actions.cache(folder, prune)
