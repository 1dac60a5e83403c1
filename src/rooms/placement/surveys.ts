import { notLoaded } from '../../play/file-problem.ts';
import type { Frame } from '../frame.ts';
import type { Model } from '../model.ts';
import type { Survey } from '../survey/survey.ts';
import { moveTo } from './marks.ts';
import { calmIn } from './traffic.ts';

const latest = new WeakMap<Model, { readonly frame: Frame; readonly survey: Promise<Survey> }>();

const loadSurvey = (): Promise<typeof import('../survey/survey.ts')> =>
  import('../survey/survey.ts').catch(() => Promise.reject(notLoaded()));

// Its libraries download while the model does, and hold up neither.
loadSurvey().catch(() => {});

/** It is kept for as long as the same frame is asked for. */
export function surveyIn(model: Model, frame: Frame): Promise<Survey> {
  const kept = latest.get(model);
  if (kept?.frame.up === frame.up && kept.frame.metresPerUnit === frame.metresPerUnit) return kept.survey;
  const survey = loadSurvey().then(async ({ surveyOf }): Promise<Survey> => {
    const still = await surveyOf(model.meshes, () => moveTo(model, frame));
    return { ...still, isCalm: calmIn(model, moveTo(model, frame)) };
  });
  latest.set(model, { frame, survey });
  // A download that failed is tried again next time.
  survey.catch(() => latest.delete(model));
  return survey;
}
