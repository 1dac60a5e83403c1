import * as THREE from 'three';
import { SLOTS } from './game.js';

const TURN = Math.PI * 2;
const STEP = TURN / SLOTS;
const NIGHT = new THREE.Color(0x070a12);
const IMPACT = new THREE.Color(0x4a0810);

const standard = (color, roughness, metalness = 0) => new THREE.MeshStandardMaterial({ color, roughness, metalness });
const cylinder = (radius, height, segments = 64) => new THREE.CylinderGeometry(radius, radius, height, segments);
const flatRing = (radius, tube, segments = 64) =>
  new THREE.TorusGeometry(radius, tube, 12, segments).rotateX(Math.PI / 2);

function add(parent, geometry, material, x, y, z, castShadow = false) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = castShadow;
  mesh.receiveShadow = true;
  parent.add(mesh);
  return mesh;
}

function addLights(scene) {
  const spot = new THREE.SpotLight(0xffdfb0, 260, 30, 0.6, 0.75);
  spot.position.set(-2.5, 8, -1.5);
  spot.castShadow = true;
  spot.shadow.mapSize.set(1024, 1024);
  spot.shadow.radius = 4;
  spot.shadow.normalBias = 0.03;
  const fill = new THREE.DirectionalLight(0xfff0dc, 1.3);
  fill.position.set(4, 0.6, 6);
  scene.add(spot, fill, new THREE.AmbientLight(0x8ea2d8, 0.8));
}

function addTable(scene) {
  const wood = standard(0x5a331b, 0.45);
  const table = new THREE.Group();
  add(table, cylinder(3.5, 0.4), wood, 0, -0.22, 0, true);
  add(table, flatRing(3.32, 0.2, 96), wood, 0, -0.02, 0, true);
  add(table, cylinder(3.15, 0.04), standard(0x11583a, 0.95), 0, -0.02, 0);
  add(table, new THREE.CylinderGeometry(0.7, 1.3, 2, 32), wood, 0, -1.4, 0);
  scene.add(table);
  return table;
}

function addDrum(scene) {
  const steel = standard(0xa8b2c0, 0.42, 0.7);
  const bore = new THREE.MeshBasicMaterial({ color: 0x050609 });
  const opening = cylinder(0.22, 0.02, 32);
  const drum = new THREE.Group();
  add(drum, cylinder(1, 0.6), steel, 0, 0.3, 0, true);
  add(drum, flatRing(0.97, 0.04), steel, 0, 0.59, 0);
  add(drum, cylinder(0.16, 0.12, 32), steel, 0, 0.66, 0, true);
  for (let i = 0; i < SLOTS; i++) {
    add(drum, opening, bore, Math.cos(i * STEP) * 0.62, 0.6, Math.sin(i * STEP) * 0.62);
  }
  scene.add(drum);
  return drum;
}

function createGlowTexture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
  const context = canvas.getContext('2d');
  const gradient = context.createRadialGradient(64, 64, 0, 64, 64, 64);
  const stops = [
    [0, '#111'],
    [0.4, '#222'],
    [0.62, '#ccc'],
    [0.78, '#2a2a2a'],
    [1, '#000'],
  ];
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 128, 128);
  return new THREE.CanvasTexture(canvas);
}

function addRing(scene, color, alphaMap, z) {
  const ring = add(scene, flatRing(0.5, 0.03), new THREE.MeshBasicMaterial({ color, toneMapped: false }), 0, 0.04, z);
  const glow = new THREE.MeshBasicMaterial({
    color,
    alphaMap,
    transparent: true,
    depthWrite: false,
    toneMapped: false,
  });
  add(ring, new THREE.PlaneGeometry(1.6, 1.6).rotateX(-Math.PI / 2), glow, 0, -0.02, 0);
  return { ring, glow };
}

/** Draws the table on `canvas`, centred on the `stage` element (the gap the HUD leaves open). */
export function createScene(canvas, stage) {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = THREE.PCFShadowMap;
  renderer.toneMapping = THREE.ACESFilmicToneMapping;

  const scene = new THREE.Scene();
  scene.background = NIGHT.clone();
  scene.fog = new THREE.Fog(NIGHT);
  const camera = new THREE.PerspectiveCamera(42, 1, 0.1, 100);

  addLights(scene);
  add(scene, new THREE.CircleGeometry(40, 32).rotateX(-Math.PI / 2), standard(0x1b2640, 0.9), 0, -2.4, 0);
  const table = addTable(scene);
  const drum = addDrum(scene);
  const arrow = new THREE.ConeGeometry(0.16, 0.45, 24).rotateZ(Math.PI / 2);
  const pointer = add(scene, arrow, standard(0xf5bd45, 0.35, 0.6), 1.4, 0.55, 0, true);
  const glowTexture = createGlowTexture();
  const rings = [addRing(scene, 0x4a9dff, glowTexture, -2.4), addRing(scene, 0x3df097, glowTexture, 2.1)];

  function resize() {
    const { clientWidth: width, clientHeight: height } = canvas;
    const gap = stage.getBoundingClientRect();
    const pixelsPerUnit = Math.min(width / 7.4, Math.max(gap.height, height * 0.35) / 4.4);
    const distance = height / pixelsPerUnit / (2 * Math.tan(THREE.MathUtils.degToRad(camera.fov / 2)));
    camera.position.set(0, 0.64, 0.77).multiplyScalar(distance);
    camera.lookAt(0, 0, 0.3);
    camera.setViewOffset(width, height, 0, height / 2 - (gap.top + gap.height / 2), width, height);
    scene.fog.near = distance;
    scene.fog.far = distance + 14;
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(width, height, false);
  }

  let drumTarget = 0;
  let flash = 0;
  let previous = 0;

  function frame(ms) {
    const time = ms / 1000;
    const dt = THREE.MathUtils.clamp(time - previous, 0, 0.25);
    previous = time;

    drum.rotation.y = THREE.MathUtils.damp(drum.rotation.y, drumTarget, 4.5, dt);
    table.rotation.y = time * 0.02;
    pointer.position.y = 0.55 + Math.sin(time * 2) * 0.05;
    rings.forEach(({ ring, glow }, i) => {
      const pulse = Math.sin(time * 1.8 + i * Math.PI);
      glow.opacity = 0.7 + pulse * 0.2;
      ring.scale.setScalar(1 + pulse * 0.025);
    });
    flash = Math.max(0, flash - dt * 2.5);
    scene.background.lerpColors(NIGHT, IMPACT, flash);
    scene.fog.color.copy(scene.background);

    renderer.render(scene, camera);
  }

  function turn(slot) {
    const current = Math.round(drumTarget / STEP);
    drumTarget = (current + THREE.MathUtils.euclideanModulo(slot - current, SLOTS)) * STEP;
  }

  return {
    turn,
    spin(slot) {
      turn(slot);
      drumTarget += TURN * 2;
    },
    hit() {
      flash = 1;
    },
    start() {
      resize();
      addEventListener('resize', resize);
      renderer.setAnimationLoop(frame);
    },
  };
}
