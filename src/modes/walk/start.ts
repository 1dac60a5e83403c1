// All of walking that loads on demand.
export { createWalk } from '../../rooms/walk/walk.ts';
export { walkMachine } from './machine.ts';
export { walkScreen } from './screen.ts';
