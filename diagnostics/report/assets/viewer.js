// A WebGL 2 view, orthographic unless it has a lens, with the project's own axes: +Y is up, and a figure faces +Z.

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place;
uniform vec3 offset, centre, span;
uniform mat3 axes;
uniform float yaw, size, lens;
out vec3 seen, corner;
centroid out vec2 uv;
void main() {
  float s = sin(yaw), c = cos(yaw);
  vec3 world = size * vec3(c * position.x + s * position.z, position.y, c * position.z - s * position.x) + offset;
  seen = (world - centre) * axes / span.y;
  uv = place;
  corner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  gl_Position = vec4(seen * span.y / span * vec3(1, 1, -1), 1.0 - lens * seen.z);
}`;

const STYLES = { UNLIT: 0, SHADED: 1, WIRE: 2, TINTED: 3, FLAT: 4, GROUND: 5 };
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform int style;
uniform vec4 colour;
uniform float glow;
centroid in vec2 uv;
in vec3 seen, corner;
out vec4 result;
void main() {
  vec3 normal = normalize(cross(dFdx(seen), dFdy(seen)));
  float light = 0.42 + 0.62 * max(dot(normal, normalize(vec3(-0.45, 0.6, 1))), 0.0);
  vec3 edges = corner / fwidth(corner);
  vec2 lines = abs(fract(uv * 6.0 + 0.5) - 0.5) / fwidth(uv * 6.0);
  result = style == ${STYLES.UNLIT} || style == ${STYLES.TINTED} ? texture(picture, uv) : colour;
  if (style == ${STYLES.SHADED} || style == ${STYLES.WIRE} || style == ${STYLES.TINTED}) result.rgb *= light;
  if (style == ${STYLES.WIRE}) result.rgb *= 0.25 + 0.75 * smoothstep(0.1, 0.9, min(edges.x, min(edges.y, edges.z)));
  if (style == ${STYLES.GROUND}) result.a *= (1.0 - smoothstep(0.7, 1.0, length(uv))) * (1.0 - 0.6 * min(min(lines.x, lines.y), 1.0));
  result.rgb = mix(result.rgb, vec3(1, 0.85, 0.2), glow) * result.a;
}`;

const radians = (degrees) => (degrees * Math.PI) / 180;
const rgba = (hex, alpha = 1) => [...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255), alpha];

class Viewer {
  // Returns null where there is no WebGL 2.
  static on(canvas) {
    const gl = canvas.getContext("webgl2", { preserveDrawingBuffer: true });
    return gl && new Viewer(canvas, gl);
  }

  constructor(canvas, gl) {
    Object.assign(this, { canvas, gl, figures: [], mode: "texture", selected: -1, lens: 0, onClick() {}, onKey() {} });
    this.program = gl.createProgram();
    for (const [kind, text] of [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    }
    gl.linkProgram(this.program);
    gl.useProgram(this.program);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.ground = this.upload(GROUND_SQUARE);
    this.listen();
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  upload(mesh) {
    const [{ gl }, { positions, uv }] = [this, mesh];
    const array = gl.createVertexArray();
    gl.bindVertexArray(array);
    const [buffer] = [[positions, 3], [uv, 2]].map(([values, width], location) => {
      const made = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, made);
      gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, width, gl.FLOAT, false, 0, 0);
      return made;
    });
    return { ...mesh, array, buffer };
  }

  replacePositions({ buffer }, positions) {
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, buffer);
    this.gl.bufferSubData(this.gl.ARRAY_BUFFER, 0, positions);
  }

  async texture(source) {
    const { gl } = this;
    const image = typeof source === "string" ? Object.assign(new Image(), { src: source }) : new Blob([source]);
    await image.decode?.();
    const bitmap = await createImageBitmap(image, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, gl.NEAREST);
    for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
    return texture;
  }

  // The layers that are worn as one mesh, with their pictures one under another in one texture.
  async outfit(glb) {
    const mesh = glb.outfit();
    const pictures = await Promise.all(mesh.ranges.map(({ image }) => createImageBitmap(new Blob([glb.slice(glb.tree.images[image].bufferView)]))));
    const page = new OffscreenCanvas(Math.max(...pictures.map(({ width }) => width)), pictures.reduce((sum, { height }) => sum + height, 0));
    let [corner, top] = [0, 0];
    pictures.forEach((picture, number) => {
      page.getContext("2d").drawImage(picture, 0, top);
      for (const end = corner + mesh.ranges[number].count; corner < end; corner++) {
        mesh.uv[2 * corner] *= picture.width / page.width;
        mesh.uv[2 * corner + 1] = (top + mesh.uv[2 * corner + 1] * picture.height) / page.height;
      }
      top += picture.height;
    });
    return this.upload({ ...mesh, texture: await this.texture(await (await page.convertToBlob()).arrayBuffer()) });
  }

  async load(character) {
    const glb = new Glb(character.glb);
    const textures = await Promise.all(glb.tree.images.map((image) => this.texture(glb.slice(image.bufferView))));
    const part = (name) => {
      const mesh = glb.mesh(name);
      return mesh && this.upload({ ...mesh, texture: textures[mesh.image] });
    };
    const suffixes = glb.tree.meshes.filter(({ name }) => name.startsWith("body")).map(({ name }) => name.slice(4));
    const poses = glb.extras.parts
      ? [{ body: await this.outfit(glb), shadow: part("shadow") }]
      : suffixes.map((suffix) => ({ body: part(`body${suffix}`), shadow: part(`shadow${suffix}`) }));
    if (glb.tree.skins) poses[0].bones = this.upload(spikes(glb.bones().lines));
    return {
      glb,
      boneColour: rgba(character.legends.bones[0][1]),
      poses,
      body: this.upload({ positions: poses[0].body.positions, uv: new Float32Array(fromBase64(character.restUv).buffer) }),
      cones: character.cones.map((cone) => ({ ...this.upload(roundCone(cone.spheres)), colour: rgba(cone.colour) })),
      source: await this.texture(character.source),
      observed: await this.texture(character.observed),
    };
  }

  // Each figure is { model, at, yaw }.
  show(figures, turn, elevation) {
    const points = figures.flatMap(({ model, at, yaw }) => {
      const [sine, cosine, all] = [Math.sin(radians(yaw)), Math.cos(radians(yaw)), model.body.positions];
      return Array.from({ length: Math.ceil(all.length / 27) }, (_, index) => {
        const [x, y, z] = all.subarray(27 * index, 27 * index + 3);
        return [cosine * x + sine * z + at[0], y + at[1], cosine * z - sine * x + at[2]];
      });
    });
    const most = (measure) => points.reduce((best, point) => Math.max(best, measure(point)), -Infinity);
    this.centre = [0, 1, 2].map((axis) => (most((point) => point[axis]) - most((point) => -point[axis])) / 2);
    this.width = most(([x, , z]) => Math.hypot(x - this.centre[0], z - this.centre[2]));
    this.height = most(([x, y, z]) => 0.87 * Math.abs(y - this.centre[1]) + 0.5 * Math.hypot(x - this.centre[0], z - this.centre[2]));
    Object.assign(this, { figures, middle: this.centre, selected: -1, home: { turn, elevation, zoom: 1 } });
    this.move(this.home);
  }

  move({ turn = this.turn, elevation = this.elevation, zoom = this.zoom }) {
    Object.assign(this, { turn, elevation: Math.max(-89, Math.min(89, elevation)), zoom: Math.max(0.4, Math.min(40, zoom)) });
    this.draw();
  }

  uniform(name) {
    return this.gl.getUniformLocation(this.program, name);
  }

  paint(shape, style, { texture = null, colour = [0.9, 0.9, 0.92, 1], glow = 0 }) {
    const { gl } = this;
    gl.uniform1i(this.uniform("style"), style);
    gl.uniform4fv(this.uniform("colour"), colour);
    gl.uniform1f(this.uniform("glow"), glow);
    gl.bindTexture(gl.TEXTURE_2D, texture ?? this.figures[0].model.source);
    gl.bindVertexArray(shape.array);
    gl.drawArrays(gl.TRIANGLES, 0, shape.positions.length / 3);
  }

  place(at, yaw, size = 1) {
    this.gl.uniform3fv(this.uniform("offset"), at);
    this.gl.uniform1f(this.uniform("yaw"), radians(yaw));
    this.gl.uniform1f(this.uniform("size"), size);
  }

  begin() {
    const { gl, canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (!width || !height || !this.figures.length) return false;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [t, e] = [radians(this.turn), radians(this.elevation)];
    const right = [Math.cos(t), 0, -Math.sin(t)];
    const toward = [Math.sin(t) * Math.cos(e), Math.sin(e), Math.cos(t) * Math.cos(e)];
    const half = (1.12 * Math.max(this.height, (this.width * height) / width)) / this.zoom;
    gl.viewport(0, 0, width, height);
    gl.uniformMatrix3fv(this.uniform("axes"), false, [...right, ...cross(toward, right), ...toward]);
    gl.uniform3fv(this.uniform("centre"), this.centre);
    gl.uniform1f(this.uniform("lens"), this.lens);
    gl.uniform3f(this.uniform("span"), (half * width) / height, half, 8 * (this.width + this.height));
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    return true;
  }

  draw() {
    if (!this.begin()) return;
    const { gl, mode } = this;
    gl.depthMask(false);
    this.place([this.middle[0], 0, this.middle[2]], 0, 1.3 * Math.max(this.width, this.height));
    this.paint(this.ground, STYLES.GROUND, { colour: [1, 1, 1, 0.5] });
    for (const { model, at, yaw, pose: { shadow } = model.poses[0] } of this.figures) {
      this.place(at, yaw);
      if (shadow && mode === "texture") this.paint(shadow, STYLES.UNLIT, shadow);
    }
    gl.depthMask(true);
    this.figures.forEach(({ model, at, yaw, pose: { body, bones } = model.poses[0] }, index) => {
      const glow = index === this.selected ? 0.45 : 0;
      const style = { texture: STYLES.UNLIT, wireframe: STYLES.WIRE, source: STYLES.TINTED, observed: STYLES.TINTED }[mode];
      this.place(at, yaw);
      if (mode === "primitives" && model.cones.length) {
        for (const cone of model.cones) this.paint(cone, STYLES.SHADED, { colour: cone.colour, glow });
        this.paint(model.body, STYLES.SHADED, { colour: [1, 1, 1, 0.22] });
      } else if (mode === "bones" && bones) {
        this.paint(bones, STYLES.SHADED, { colour: model.boneColour, glow });
        this.paint(body, STYLES.SHADED, { colour: [1, 1, 1, 0.3] });
      } else if (style === STYLES.TINTED) { // These modes know the pose at rest only.
        this.paint(model.body, style, { texture: model[mode], glow });
      } else if (body) {
        this.paint(body, style ?? STYLES.SHADED, { texture: body.texture, glow });
      }
    });
  }

  // The index of the figure under a point of the page, or -1: each is drawn in a colour that spells its number.
  figureAt(clientX, clientY) {
    if (!this.begin()) return -1;
    const { gl } = this;
    const target = gl.createFramebuffer(); // The canvas itself is smoothed, which would mix the numbers.
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    const stores = [[gl.RGBA8, gl.COLOR_ATTACHMENT0], [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT]].map(([format, role]) => {
      const store = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, store);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, this.canvas.width, this.canvas.height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, role, gl.RENDERBUFFER, store);
      return store;
    });
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.figures.forEach(({ model, at, yaw }, index) => {
      this.place(at, yaw);
      this.paint(model.body, STYLES.FLAT, { colour: [(index & 255) / 255, (index >> 8) / 255, 0, 1] });
    });
    const [box, pixel] = [this.canvas.getBoundingClientRect(), new Uint8Array(4)];
    gl.readPixels((clientX - box.left) * devicePixelRatio, (box.bottom - clientY) * devicePixelRatio, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    gl.deleteFramebuffer(target);
    for (const store of stores) gl.deleteRenderbuffer(store);
    this.draw();
    return pixel[3] ? pixel[0] + 256 * pixel[1] : -1;
  }

  listen() {
    const { canvas } = this;
    const pointers = new Map();
    let travelled = 0;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      travelled = pointers.size > 1 ? Infinity : 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const other = [...pointers.values()].find((pointer) => pointer !== last);
      const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      pointers.set(event.pointerId, event);
      travelled += apart(event, last);
      if (other) this.move({ zoom: (this.zoom * apart(event, other)) / (apart(last, other) || 1) });
      else this.move({ turn: this.turn - 0.5 * (event.clientX - last.clientX), elevation: this.elevation + 0.4 * (event.clientY - last.clientY) });
    });
    canvas.addEventListener("pointerup", (event) => {
      if (pointers.delete(event.pointerId) && travelled < 5) this.onClick(this.figureAt(event.clientX, event.clientY));
    });
    canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.move({ zoom: this.zoom * (event.deltaY < 0 ? 1.12 : 1 / 1.12) });
    }, { passive: false });
    canvas.addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey) && this.onKey(event)) return event.preventDefault();
      const change = {
        ArrowLeft: { turn: this.turn + 15 },
        ArrowRight: { turn: this.turn - 15 },
        ArrowUp: { elevation: this.elevation + 10 },
        ArrowDown: { elevation: this.elevation - 10 },
        "+": { zoom: this.zoom * 1.2 },
        "=": { zoom: this.zoom * 1.2 },
        "-": { zoom: this.zoom / 1.2 },
        0: this.home,
      }[event.key];
      if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.move(change);
    });
  }
}
