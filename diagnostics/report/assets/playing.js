// Clips: which pose shows when, and the player on a character's page.

// Calls `step` with the seconds since it last did, for each frame of the display, until the result is called.
function everyFrame(step) {
  let [last, request] = [performance.now(), 0];
  const tick = () => {
    const now = performance.now();
    request = requestAnimationFrame(tick);
    step(Math.min((now - last) / 1000, 0.1));
    last = now;
  };
  request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}

// Poses `figure` as a clip has it after `seconds`, repeating. Gives the source's frame.
function strike(viewer, figure, name, seconds) {
  const { glb, poses } = figure.model;
  const clip = glb.extras.clips[name];
  const time = seconds % clip.seconds;
  const step = clip.times?.findLastIndex((start) => start <= time);
  figure.pose = poses[clip.poses?.[step] ?? 0] ?? {};
  if (figure.pose.body?.weights) {
    const { matrices, lines } = glb.bones(name, time);
    figure.moving ??= { body: viewer.upload(poses[0].body), bones: viewer.upload(poses[0].bones) };
    viewer.replacePositions(figure.moving.body, glb.skinned(poses[0].body, matrices));
    viewer.replacePositions(figure.moving.bones, spikes(lines).positions);
    figure.pose = { ...poses[0], ...figure.moving };
  }
  return clip.frames?.[step] ?? 0;
}

// Plays a clip in the 3D view and, beside it, as sprites. Gives the function that stops it.
function play(viewer, player, name, sprites) {
  const [figure, sprite, slider, pause] = [viewer.figures[0], ...[".sprite", "input", "button"].map((part) => player.querySelector(part))];
  const { seconds } = figure.model.glb.extras.clips[name];
  const setPaused = (paused) => pause.setAttribute("aria-pressed", paused);
  let time = 0;
  const show = () => {
    const frame = strike(viewer, figure, name, time);
    sprite.style.backgroundPositionX = `${(100 * frame) / Math.max(sprites.count - 1, 1)}%`;
    player.querySelector("output").textContent = sprites.count > 1 ? `Frame ${frame}` : `${time.toFixed(2)} s`;
    slider.value = (1000 * time) / seconds;
    viewer.draw();
  };
  Object.assign(sprite.style, { backgroundImage: `url(${sprites.strip})`, backgroundSize: `${100 * sprites.count}% 100%`, aspectRatio: sprites.aspect });
  pause.onclick = () => setPaused(pause.ariaPressed !== "true");
  slider.oninput = () => {
    time = (slider.value / 1000) * seconds;
    setPaused(true);
    show();
  };
  setPaused(false);
  player.hidden = false;
  show();
  const stop = everyFrame((elapsed) => {
    if (pause.ariaPressed === "true") return;
    time = (time + elapsed) % seconds;
    show();
  });
  return () => {
    stop();
    player.hidden = true;
    figure.pose = undefined;
  };
}
