import type { JSX } from 'preact';
import type { Desk } from './desk.ts';

/** Says, above the game, that it is not the player's own as it stands. It stays when the panel is closed. */
export function Banner({ desk, style }: { desk: Desk; style: string }): JSX.Element | null {
  const { subject, attempt } = desk;
  const { isSandbox, visiting, trace, canBranch } = desk.situation;
  if (!isSandbox && visiting === undefined) return null;
  return (
    <section
      class="banner"
      aria-label={isSandbox ? 'Sandbox' : 'Time travel'}
      data-sandbox={isSandbox || undefined}
      style={style}
    >
      <p role="status">
        <strong>{trace ? 'Trace' : isSandbox ? 'Sandbox' : 'The past'}</strong>
        {visiting === undefined ? 'Nothing is saved' : `Step ${visiting + 1}`}
      </p>
      {canBranch && (
        <button type="button" class="primary" onClick={() => attempt(subject.branch)}>
          Play from Here
        </button>
      )}
      <button type="button" onClick={() => attempt(isSandbox ? subject.leaveSandbox : () => subject.visit(undefined))}>
        {isSandbox ? 'Leave Sandbox' : 'Back to Now'}
      </button>
    </section>
  );
}
