import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Desk } from './desk.ts';

/** Stately's own viewer, which is a page on another origin. It exists only under `?inspect=stately`. */
export function Stately({ desk: { subject, attempt }, isShown }: { desk: Desk; isShown: boolean }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const closed = new AbortController();
    attempt(async () => {
      const { connectStately } = await import('../stately.ts');
      if (frame.current) connectStately(subject, frame.current, closed.signal);
    });
    return () => closed.abort();
  }, [subject]);
  return <iframe ref={frame} title="Stately’s inspector" hidden={!isShown} />;
}
