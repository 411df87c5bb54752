// What the report uses of three.js. `npm run three` in tests/ bundles it into three.js beside this file.

export {
  AnimationMixer,
  Box3,
  ConeGeometry,
  Euler,
  GridHelper,
  Group,
  IcosahedronGeometry,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshMatcapMaterial,
  NearestFilter,
  Object3D,
  OrthographicCamera,
  PerspectiveCamera,
  Raycaster,
  RingGeometry,
  Scene,
  SRGBColorSpace,
  TextureLoader,
  Vector3,
  WebGLRenderer,
} from "three";
export { OrbitControls } from "three/addons/controls/OrbitControls.js";
export { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
export { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
export { clone as cloneWithBones } from "three/addons/utils/SkeletonUtils.js";
