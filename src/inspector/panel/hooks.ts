import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { useRedraw } from '../../dock/redraw.ts';

/** Draws the component a few times a second, for the times that it shows. */
export function useTicking(): void {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, 250);
    return () => clearInterval(timer);
  }, [redraw]);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The size of whichever element is given the returned ref. */
export function useSize(): [Size, (element: Element | null) => void] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const observer = useRef<ResizeObserver | undefined>(undefined);
  const ref = useCallback((element: Element | null) => {
    observer.current?.disconnect();
    if (!element) return;
    observer.current = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    observer.current.observe(element);
  }, []);
  return [size, ref];
}
