import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Box } from '../diagram/layout.ts';

/** Below this, a chart's 12 px labels are hard to read, so following pans instead of shrinking. */
const READABLE = 0.85;
const MARGIN = 12;
/** The strip along the bottom that the chart's buttons lie over. */
const TOOLS_HEIGHT = 52;

export interface Camera {
  fit(chart: Box): void;
  /** Brings `focus` into view at a readable size, and moves no further than that. */
  follow(chart: Box, focus: Box, recentre: boolean): void;
  zoomBy(factor: number): void;
  panBy(x: number, y: number): void;
}

/** Pans and zooms `content` by drag, wheel and pinch. `onGesture` is called when the user does. */
export function createCamera(frame: SVGSVGElement, content: SVGGElement, onGesture: () => void): Camera {
  const surface = select(frame);
  const behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.08, 3])
    .clickDistance(6)
    .on('zoom', ({ transform, sourceEvent }) => {
      content.style.transition = sourceEvent ? 'none' : '';
      content.style.transform = `translate(${transform.x}px,${transform.y}px) scale(${transform.k})`;
      if (sourceEvent) onGesture();
    });
  // A double click is two clicks on a state.
  surface.call(behaviour).on('dblclick.zoom', null);

  const clearHeight = (): number => Math.max(frame.clientHeight - TOOLS_HEIGHT, frame.clientHeight / 2);
  const scaleToFit = ({ width, height }: Box): number =>
    Math.min(1.15, frame.clientWidth / width, clearHeight() / height);

  function look(chart: Box, focus: Box, scale: number): void {
    const offset = (room: number, whole: number, middle: number): number =>
      whole * scale <= room
        ? (room - whole * scale) / 2
        : Math.min(0, Math.max(room - whole * scale, room / 2 - middle * scale));
    const x = offset(frame.clientWidth, chart.width, focus.x + focus.width / 2);
    const y = offset(clearHeight(), chart.height, focus.y + focus.height / 2);
    behaviour.transform(surface, zoomIdentity.translate(Math.round(x), Math.round(y)).scale(scale));
  }

  function isInView({ x, y, width, height }: Box): boolean {
    const view = zoomTransform(frame);
    const [[left, top], [right, bottom]] = [view.apply([x, y]), view.apply([x + width, y + height])];
    return Math.min(left, top, frame.clientWidth - right, clearHeight() - bottom) >= MARGIN;
  }

  return {
    fit: (chart) => look(chart, chart, scaleToFit(chart)),
    follow(chart: Box, focus: Box, recentre: boolean): void {
      if (recentre || !isInView(focus)) look(chart, focus, Math.max(READABLE, scaleToFit(chart)));
    },
    zoomBy: (factor) => behaviour.scaleBy(surface, factor),
    panBy: (x, y) => behaviour.translateBy(surface, x / zoomTransform(frame).k, y / zoomTransform(frame).k),
  };
}
