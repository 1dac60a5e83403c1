import { expect, test } from 'vitest';
import { withoutUnusedMethods } from '../../../tools/vite/unused-methods-plugin.ts';

const LIBRARY = `class Mesh {
  constructor() { this.start(); }
  start() {}
  draw() { this.bind(); }
  bind() {}
  pick() { Mesh.Cast(); }
  static Cast() { return class { inner() { this.aim(); } }; }
  aim() {}
  get size() { return this.measure(); }
  measure() {}
  toString() {}
}`;
const ALWAYS = ['constructor', 'start', 'size', 'measure', 'toString'];

function membersKept(otherModule, user) {
  const Mesh = new Function(`return ${withoutUnusedMethods([LIBRARY, otherModule], [user])[0]}`)();
  return [...Object.getOwnPropertyNames(Mesh.prototype), ...(Mesh.Cast ? ['Cast'] : [])].sort();
}

test.each([
  ['nothing', '', '', []],
  ['a call from the game', '', 'mesh.draw()', ['draw', 'bind']],
  ['a string in the library', 'watch("bind")', '', ['bind']],
  ['a destructuring in the library', 'const { aim } = mesh', '', ['aim']],
  ['a comment in the library', '/** See mesh.draw. */', '', []],
  ['a method that is itself unused', 'class Scene { render() { mesh.pick(); } }', '', []],
  ['a method that is used', 'class Scene { render() { mesh.pick(); } }', 'scene.render()', ['pick', 'Cast', 'aim']],
])('%s keeps the methods that it can reach', (_, otherModule, user, kept) => {
  expect(membersKept(otherModule, user)).toEqual([...ALWAYS, ...kept].sort());
});
