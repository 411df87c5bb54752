// One character's model in a scene: its pose, and the way in which it is shown.

import { gltfOf } from "report/characters.js";
import { boneSpikes, roundCones } from "report/guides.js";
import * as THREE from "report/three.js";

const HIDDEN_SCALE = 0.01; // under which a clip has hidden a pose
const SEE_THROUGH = { transparent: true, opacity: 0.25, depthWrite: false };

export class Figure {
  static async of(character) {
    character.sourcePages ??= Promise.all(["source", "observed"].map((mode) => textures(character[mode])));
    const [source, observed] = await character.sourcePages;
    return new Figure(character, await gltfOf(character), { source, observed });
  }

  constructor(character, gltf, tints) {
    Object.assign(this, { character, tints, animations: gltf.animations, bodies: [], trimmings: [], poses: [] });
    this.layers = new Map(); // a wardrobe's nodes, by name
    labelMeshes(gltf);
    this.object = THREE.cloneWithBones(gltf.scene);
    this.mixer = new THREE.AnimationMixer(this.object);
    this.object.traverse((node) => this.sort(node));
    this.bones = this.bodies.find((body) => body.skeleton)?.skeleton.bones ?? [];
    this.guides = {
      bones: boneSpikes(this.bones, character.legends.bones[0][1]),
      primitives: roundCones(character.cones),
    };
    for (const cone of this.guides.primitives) this.object.add(cone);
    this.dress({ mode: "texture", isInTheWay: false });
    this.pose();
  }

  sort(node) {
    const { spriteRecon, worn, part, name } = node.userData;
    this.extras ??= spriteRecon;
    if (worn !== undefined) this.layers.set(name, Object.assign(node, { visible: worn }));
    if (worn === undefined && /^(body|effect)_\d+$/.test(name)) this.poses.push(node);
    if (!node.isMesh) return;
    node.frustumCulled = !node.isSkinnedMesh; // Its bounds are those at rest.
    node.userData.paint = node.material;
    (part === undefined ? this.trimmings : this.bodies).push(node);
  }

  get clips() {
    return this.extras.clips ?? {};
  }

  // As a clip has it after `seconds`, repeating; or, with no clip, at rest.
  pose(clip, seconds) {
    if (clip !== this.clip) {
      this.mixer.stopAllAction();
      const animation = this.animations.find(({ name }) => name === clip);
      if (animation) this.mixer.clipAction(animation).play();
      this.clip = clip;
    }
    if (clip !== undefined) this.mixer.setTime(seconds);
    for (const node of this.poses) node.visible = node.scale.x > HIDDEN_SCALE;
    this.object.updateMatrixWorld(true);
  }

  // The seconds at which a clip shows one of the sprites' frames; undefined if the file does not hold it.
  timeOf(clip, frame) {
    const { frames, times } = Object.hasOwn(this.clips, clip) ? this.clips[clip] : {};
    const step = frames?.indexOf(frame) ?? -1;
    return step < 0 ? undefined : times[step] + 1e-4; // The file's keys are rounded.
  }

  // Whether the bones show, and not a flipbook's pose that stands in for them.
  get isPosed() {
    return this.bones.length > 1 && this.bones[1].scale.x > HIDDEN_SCALE;
  }

  get shown() {
    const isShown = (node) => !node || (node.visible && isShown(node.parent));
    return this.bodies.filter((body) => isShown(body) && (!body.isSkinnedMesh || this.isPosed));
  }

  // The corners of every triangle that shows, three by three.
  corners() {
    return this.shown.flatMap((body) => {
      const { attributes, index } = body.geometry;
      const place = (_, vertex) => body.localToWorld(body.getVertexPosition(vertex, new THREE.Vector3()));
      const vertices = Array.from({ length: attributes.position.count }, place);
      return Array.from(index.array, (vertex) => vertices[vertex]);
    });
  }

  box() {
    const box = new THREE.Box3();
    for (const body of this.shown) {
      const own = body.isSkinnedMesh ? body : body.geometry;
      if (body.isSkinnedMesh || !own.boundingBox) own.computeBoundingBox();
      box.union(own.boundingBox.clone().applyMatrix4(body.matrixWorld));
    }
    return box;
  }

  // Changes `mode` or `isInTheWay`.
  dress(changes) {
    if (Object.entries(changes).every(([key, value]) => this.look?.[key] === value)) return;
    this.look = { ...this.look, ...changes };
    const { mode, isInTheWay } = this.look;
    for (const [name, guides] of Object.entries(this.guides)) {
      for (const guide of guides) guide.visible = name === mode;
    }
    for (const mesh of this.trimmings) mesh.visible = mode === "texture" && !isInTheWay;
    const materials = new Map(); // A flipbook's poses share a few.
    for (const body of this.bodies) {
      const { paint, part } = body.userData;
      if (!materials.has(paint)) materials.set(paint, this.materialFor(paint, this.character.pages[part]));
      body.material = materials.get(paint);
      if (mode === "wireframe") body.wires ??= wiresOn(body);
      if (body.wires) body.wires.visible = mode === "wireframe";
    }
  }

  materialFor({ map, opacity, transparent }, page) {
    const { mode, isInTheWay } = this.look;
    const material =
      mode === "texture"
        ? new THREE.MeshBasicMaterial({ map, opacity, transparent })
        : new THREE.MeshMatcapMaterial({
            map: this.tints[mode]?.[page] ?? null,
            flatShading: true,
            polygonOffset: true,
            polygonOffsetFactor: 1,
          });
    if (isInTheWay || this.guides[mode]?.length) material.setValues(SEE_THROUGH);
    return material;
  }
}

// Gives each mesh of the body the name of its part. A shadow and a toon outline have none.
function labelMeshes({ scene, parser }) {
  scene.traverse((node) => {
    const name = node.isMesh && parser.json.meshes[parser.associations.get(node).meshes].name;
    const isDecal = /^shadow(_\d+)?$/.test(name) && node.geometry.index.count === 6;
    if (node.isMesh && node.material.map && !isDecal) node.userData.part = name;
  });
}

function wiresOn(body) {
  const material = new THREE.MeshBasicMaterial({ color: "#30343c", wireframe: true });
  const wires = new body.constructor(body.geometry, material);
  if (body.isSkinnedMesh) wires.bind(body.skeleton, body.bindMatrix);
  wires.frustumCulled = false;
  body.add(wires);
  return wires;
}

function textures(urls) {
  const sampling = {
    flipY: false,
    colorSpace: THREE.SRGBColorSpace,
    magFilter: THREE.NearestFilter,
    minFilter: THREE.NearestFilter,
  };
  return Promise.all(urls.map(async (url) => Object.assign(await new THREE.TextureLoader().loadAsync(url), sampling)));
}
