import type { JSX } from 'preact';

const PATHS = {
  pause: 'M5.5 3v10M10.5 3v10',
  play: 'M4.5 2.8v10.4l8.5-5.2z',
  step: 'M3 3v10l7-5zM13 3v10',
  eye: 'M1 8s2.6-4.7 7-4.7S15 8 15 8s-2.6 4.7-7 4.7S1 8 1 8zM8 6.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  follow: 'M8 1v3M8 12v3M1 8h3M12 8h3M8 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8',
  expand: 'M4 5.5l4-4l4 4M4 10.5l4 4l4-4',
  latest: 'M8 2v8M4 6.5l4 4l4-4M3 14h10',
  timer: 'M8 3.5a5.3 5.3 0 1 0 0 10.6a5.3 5.3 0 0 0 0-10.6M8 6v3l2 1M6 1.3h4',
  ignored: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M4 12l8-8',
  undo: 'M5.5 2.5l-3 3l3 3M2.5 5.5h7a4 4 0 0 1 0 8H6',
  redo: 'M10.5 2.5l3 3l-3 3M13.5 5.5h-7a4 4 0 0 0 0 8H10',
  up: 'M8 13V3M4 7l4-4l4 4',
  down: 'M8 3v10M4 9l4 4l4-4',
  remove: 'M2.5 4h11M6 4V2.2h4V4M4 4l.7 9.8h6.6L12 4',
  camera: 'M1.8 4.8h2.7l1-1.8h5l1 1.8h2.7v8.2H1.8zM8 6.4a2.2 2.2 0 1 0 0 4.4a2.2 2.2 0 0 0 0-4.4',
} as const;

export interface ToolProps {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  /** The label is written beside the icon where there is room. */
  readonly isWorded?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Tool({ icon, label, isWorded, pressed, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
      {isWorded && <span>{label}</span>}
    </button>
  );
}
