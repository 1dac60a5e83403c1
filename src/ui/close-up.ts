import type { Screen, Widget } from './widget.ts';

function sendAway(widget: Widget, isInHand: boolean): Widget {
  const isAway = isInHand || widget.key === 'hand';
  return {
    ...widget,
    ...(isAway && widget.motion && { motion: { ...widget.motion, isAway } }),
    children: widget.children?.map((child) => sendAway(child, isAway)),
  };
}

/** Fades out a hand that cannot be played, so that a close shot has its room too. Nothing is laid out or painted again. */
export function withoutHand(screen: Screen): Screen {
  return { ...screen, base: sendAway(screen.base, false) };
}
