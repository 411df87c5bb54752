// Reads the GLB files that Sprite Recon writes, and no others.

const fromBase64 = (text) => {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
};

class Glb {
  constructor(base64) {
    this.bytes = fromBase64(base64);
    this.textLength = new DataView(this.bytes.buffer).getUint32(12, true);
    this.tree = JSON.parse(new TextDecoder().decode(this.bytes.subarray(20, 20 + this.textLength)));
    this.extras = this.tree.nodes.find((node) => node.extras?.spriteRecon).extras.spriteRecon;
  }

  slice(view) {
    const start = 28 + this.textLength + this.tree.bufferViews[view].byteOffset;
    return this.bytes.buffer.slice(start, start + this.tree.bufferViews[view].byteLength);
  }

  values(accessor) {
    const { componentType, bufferView } = this.tree.accessors[accessor];
    return new { 5126: Float32Array, 5121: Uint8Array, 5123: Uint16Array, 5125: Uint32Array }[componentType](this.slice(bufferView));
  }

  // Loose triangles and the number of their image; undefined if there is no such mesh.
  mesh(name) {
    const primitive = this.tree.meshes.find((mesh) => mesh.name === name)?.primitives[0];
    if (!primitive) return undefined;
    const indices = this.values(primitive.indices);
    const loose = (attribute, width) => {
      if (!(attribute in primitive.attributes)) return undefined;
      const [shared, all] = [this.values(primitive.attributes[attribute]), new Float32Array(indices.length * width)];
      for (let at = 0; at < all.length; at++) all[at] = shared[indices[Math.floor(at / width)] * width + (at % width)];
      return all;
    };
    const texture = this.tree.materials[primitive.material].pbrMetallicRoughness.baseColorTexture.index;
    const image = this.tree.textures[texture].source;
    return { positions: loose("POSITION", 3), uv: loose("TEXCOORD_0", 2), bones: loose("JOINTS_0", 4), weights: loose("WEIGHTS_0", 4), image };
  }

  // The layers that are worn, in the order of the file, as one mesh. `ranges` gives each one's image and corners.
  outfit() {
    const meshes = this.tree.nodes.filter(({ extras }) => extras?.worn).map(({ name }) => this.mesh(name));
    const joined = (key) => Float32Array.from(meshes.flatMap((mesh) => [...mesh[key]]));
    const ranges = meshes.map(({ image, positions }) => ({ image, count: positions.length / 3 }));
    return { positions: joined("positions"), uv: joined("uv"), bones: joined("bones"), weights: joined("weights"), ranges };
  }

  // A channel's value after `seconds`, between the two keys round it.
  sampled({ input, output }, width, seconds) {
    const [times, keys] = [this.values(input), this.values(output)];
    const key = Math.min(Math.max(times.findLastIndex((time) => time <= seconds), 0), times.length - 2);
    const share = Math.min((seconds - times[key]) / (times[key + 1] - times[key]), 1);
    const [from, to] = [key, key + 1].map((at) => [...keys.subarray(width * at, width * (at + 1))]);
    const isLongWay = width === 4 && from.reduce((sum, part, axis) => sum + part * to[axis], 0) < 0;
    return from.map((part, axis) => part + share * ((isLongWay ? -to[axis] : to[axis]) - part));
  }

  // Each bone's matrix after `seconds` of a clip, or at rest; and the lines from joint to joint.
  bones(clip, seconds) {
    const { nodes, animations, skins: [skin] } = this.tree;
    const { channels, samplers } = animations.find(({ name }) => name === clip) ?? { channels: [] };
    const local = nodes.map(({ translation }) => ({ translation, rotation: [0, 0, 0, 1] }));
    for (const { sampler, target } of channels.filter(({ target }) => target.path !== "scale")) {
      local[target.node][target.path] = this.sampled(samplers[sampler], target.path === "rotation" ? 4 : 3, seconds);
    }
    const [matrices, lines] = [[], []];
    const place = (node, parent, rest) => {
      const { translation, rotation: [x, y, z, w] } = local[node];
      const world = parent.translate(...translation).rotateAxisAngle(x, y, z, (2 * Math.atan2(Math.hypot(x, y, z), w) * 180) / Math.PI);
      const head = rest.map((part, axis) => part - nodes[node].translation[axis]);
      matrices[skin.joints.indexOf(node)] = world.translate(...head).toFloat32Array();
      if (skin.joints.indexOf(node) > 1) lines.push([parent, world].map(({ m41, m42, m43 }) => [m41, m42, m43]));
      for (const child of nodes[node].children ?? []) place(child, world, head);
    };
    place(skin.skeleton, new DOMMatrix(), [0, 0, 0]);
    return { matrices, lines };
  }

  // The positions of a rigged mesh, moved by its bones' `matrices`.
  skinned({ positions, bones, weights }, matrices) {
    const moved = new Float32Array(positions.length);
    for (let slot = 0; slot < weights.length; slot++) {
      const [m, at] = [matrices[bones[slot]], 3 * (slot >> 2)];
      for (let axis = 0; axis < 3 && weights[slot]; axis++) {
        moved[at + axis] += weights[slot] * (m[axis] * positions[at] + m[4 + axis] * positions[at + 1] + m[8 + axis] * positions[at + 2] + m[12 + axis]);
      }
    }
    return moved;
  }
}
