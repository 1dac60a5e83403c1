import type { Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../play/lists.ts';
import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { Shape } from '../ui/shape.ts';
import { hidesFace, type Scenery, type Spot, withSpeech } from '../ui/speech.ts';
import type { Staging, StagingKit } from '../ui/staging.ts';
import { speakAloud } from './aloud.ts';
import { type Remark, remarkNow } from './pick.ts';
import { sceneryOf, shiftBetween } from './scenery.ts';
import type { Script, TableTalk } from './script.ts';

/** Reading takes as long at any speed of play, so these milliseconds are the page's and not the game's. */
const READING = { notice: 1700, letter: 55 };
/** In widths of the face: less than `still` between frames is a camera at rest, and more than `astray` moves a caption. */
const SHIFT = { still: 0.004, astray: 0.3 };

/** The line that is on the screen. */
interface Saying {
  readonly script: Script;
  readonly words: string;
  /** Where the head was as it began, so that a nod does not move the caption. */
  readonly head: Vector3;
  readonly timer: ReturnType<typeof setTimeout>;
  scenery: Scenery;
  spot?: Spot;
  /** Of the screen that the spot is on. */
  shape?: Shape;
  /** A moving camera has brought the face behind the caption, which makes way until the camera rests. */
  isInTheWay?: boolean;
}

/** Has a table's characters speak: a caption beside the face, a murmur, and a moving mouth. */
export function stageTalk<G extends GameTypes>(talk: TableTalk<G>, kit: StagingKit<G>): Staging<G> {
  const { stage, figure, redraw } = kit;
  const scripts = new Map<string, Script | undefined>();
  let latest: { readonly viewState: ViewState<G>; readonly isLive: boolean } | undefined;
  let speaker: string | undefined;
  /** The last remark taken up, so that it is made once. */
  let taken: Remark | undefined;
  let saying: Saying | undefined;
  let lastFrame: Scenery | undefined;

  function stopSaying(): void {
    if (!saying) return;
    clearTimeout(saying.timer);
    speakAloud(figure, saying.script.voice, '');
    saying = undefined;
  }

  function fallSilent(): void {
    stopSaying();
    taken = undefined;
  }

  function say(script: Script, words: string, isAloud: boolean): void {
    stopSaying();
    const head = figure.anchors.head.position.clone();
    const end = (): void => {
      stopSaying();
      redraw();
    };
    const timer = setTimeout(end, READING.notice + READING.letter * words.length);
    const begun: Saying = { script, words, head, timer, scenery: sceneryOf(stage, head, script.faceWidth) };
    saying = begun;
    redraw();
    if (isAloud && begun.spot) speakAloud(figure, script.voice, words);
  }

  function scriptOf(id: string): Script | undefined {
    if (scripts.has(id)) return scripts.get(id);
    scripts.set(id, undefined);
    talk.scriptOf(id).then(
      (script) => {
        scripts.set(id, script);
        follow();
      },
      // The character keeps quiet, and the game goes on.
      () => {},
    );
    return undefined;
  }

  function follow(): void {
    if (!latest) return;
    const { viewState, isLive } = latest;
    const next = talk.speakerOf(viewState);
    const isRewound = !!taken && taken.at >= viewState.events.length;
    if (next !== speaker || isRewound || talk.isHushed?.(viewState)) fallSilent();
    speaker = next;
    const script = speaker && scriptOf(speaker);
    const remark = script && remarkNow(talk, script, viewState);
    if (!remark || (remark.at === taken?.at && remark.words === taken.words)) return;
    taken = remark;
    kit.after(isLive ? talk.delayOf(at(viewState.events, remark.at)) : 0, () => {
      if (taken === remark) say(script, remark.words, isLive);
    });
    stage.requestFrame();
  }

  /** Once the camera has come to rest somewhere else, the caption joins the face there. */
  function followCamera(): void {
    if (!saying) return;
    const now = sceneryOf(stage, saying.head, saying.script.faceWidth);
    const isAtRest = stage.isCalm() || (!!lastFrame && shiftBetween(lastFrame, now) < SHIFT.still);
    lastFrame = now;
    const { scenery, spot, shape, isInTheWay } = saying;
    const isAstray = shiftBetween(scenery, now) >= SHIFT.astray;
    if (isAtRest && (isAstray || isInTheWay))
      Object.assign(saying, { scenery: now, spot: undefined, isInTheWay: false });
    else if (isAstray && !isInTheWay && spot && shape && hidesFace(spot, shape, now)) saying.isInTheWay = true;
    else return;
    redraw();
  }

  const frames = stage.scene.getEngine().onEndFrameObservable.add(followCamera);

  function reset(): void {
    fallSilent();
    latest = undefined;
  }

  return {
    reset,
    show(viewState, news): void {
      // A reload or a step back in time shows the line, but only what has just happened is spoken aloud.
      const isSameMoment = viewState.events.length === latest?.viewState.events.length;
      latest = { viewState, isLive: news.length > 0 || (isSameMoment && !!latest?.isLive) };
      follow();
    },
    dress(screen, { tags }, { shape }) {
      // Last words are worth showing beside the verdict. Any other page has the player's whole attention.
      if (!saying || saying.isInTheWay || (screen.dialog && !tags.includes('over'))) return screen;
      const speech = { speaker: saying.script.name, words: saying.words, areSidesBusy: talk.areSidesBusy };
      const captioned = withSpeech(screen, shape, speech, saying.scenery, saying.spot);
      Object.assign(saying, { spot: captioned.spot, shape });
      return captioned.screen;
    },
    dispose(): void {
      reset();
      frames.remove();
    },
  };
}
