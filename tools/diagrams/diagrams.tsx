import { readFile } from 'node:fs/promises';
import { renderToString } from 'preact-render-to-string';
import type { AnyStateMachine } from 'xstate';
import { machineOf } from '../../src/app/inspect/past.ts';
import { appMachine } from '../../src/app/machine.ts';
import { PALETTE } from '../../src/dock/palette.ts';
import { chartOf } from '../../src/inspector/chart.ts';
import { Drawing } from '../../src/inspector/diagram/drawing.tsx';
import { layOutChart } from '../../src/inspector/diagram/layout.ts';
import { readLevel } from '../../src/levels/read.ts';
import { demoMachine } from '../../src/modes/demo/machine.ts';
import { tourMachine } from '../../src/modes/demo/tour.ts';
import { freeCameraMachine } from '../../src/modes/free-camera.ts';
import { friendMachine } from '../../src/modes/friend/machine.ts';
import { levelMachine } from '../../src/modes/level/machine.ts';
import { matchMachine } from '../../src/modes/match.ts';
import { soloMachine } from '../../src/modes/match-modes.ts';
import { replayMachine } from '../../src/modes/replay/machine.ts';
import { playbackMachine } from '../../src/modes/replay/playback.ts';
import { walkMachine } from '../../src/modes/walk/machine.ts';
import { anyTable } from '../../src/play/table.ts';
import { hallTable } from '../../src/tables/hall/table.ts';
import { TABLES } from '../../src/tables/headless.ts';
import { COLOR } from '../../src/ui/theme.ts';

export const DOCS = new URL('../../docs/', import.meta.url);
export const FOLDER = 'statecharts/';

const APP_MACHINES = [
  appMachine,
  soloMachine,
  levelMachine,
  friendMachine,
  replayMachine,
  playbackMachine,
  demoMachine,
  tourMachine,
  freeCameraMachine,
  walkMachine,
  matchMachine,
];

const INTRODUCTION = `# Statecharts

Every machine, drawn from its code by \`npm run diagrams\`. A test fails when this page or a diagram is out of date.
[Debugging](debugging.md#reading-a-chart) explains the notation.

[Architecture](architecture.md#the-actors) says how the app's machines fit together. \`scenario\` and \`sandbox\` have the same
chart as \`solo\`.

The tables' charts, and that of the hall between a level's matches, work the same way:

- A move is settled and saved at once. \`revealNext\` then shows its events one at a time, each for a \`pause\`.
- A state with \`askSeat\` waits for a move. A person sends the move itself. For a strategy, the \`seat\` actor sends
  \`chosen\` once it has the answer and the thinking pause is over.
- The first state finds the right one from the context alone, so a game can start from any position, even mid-pause.
- Screens ask for a state's tags, never its name. \`awaitingMove\` and \`over\` are the same at every table.
`;

async function drawMachine(machine: AnyStateMachine): Promise<string> {
  const layout = await layOutChart(chartOf(machine));
  const { width, height } = layout;
  const css = await readFile(new URL('../../src/inspector/diagram/drawing.css', import.meta.url), 'utf8');
  const svg = renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      style={PALETTE}
    >
      <title>{`The ${machine.id} statechart`}</title>
      <style>{css.replace(/\s+/g, ' ')}</style>
      <rect width={width} height={height} rx={16} fill={COLOR.night} />
      <Drawing layout={layout} />
    </svg>,
  );
  // A line for each shape, so that a change to a machine reads as a small diff.
  return `${svg.replaceAll('<g ', '\n<g ')}\n`;
}

/** The manual's page of statecharts and its diagrams, by their paths under docs/. */
export async function statechartFiles(): Promise<Map<string, string>> {
  const machines = new Map<string, AnyStateMachine>(APP_MACHINES.map((machine) => [machine.id, machine]));
  for (const table of TABLES) machines.set(table.id, machineOf(table));
  const night = await readFile(new URL('../../assets/levels/night.json', import.meta.url), 'utf8');
  const loaders = Object.fromEntries(TABLES.map((table) => [table.id, async () => table]));
  machines.set('hall', machineOf(anyTable(hallTable(await readLevel(night, loaders)))));
  const sections = [...machines.keys()].map((id) => `\n## ${id}\n\n![The statechart of ${id}](${FOLDER}${id}.svg)\n`);
  const files = new Map([['statecharts.md', INTRODUCTION + sections.join('')]]);
  for (const [id, machine] of machines) files.set(`${FOLDER}${id}.svg`, await drawMachine(machine));
  return files;
}
