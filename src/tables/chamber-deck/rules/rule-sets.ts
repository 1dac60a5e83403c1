export const RULE_SET_IDS = ['standard', 'high-stakes', 'three-live'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

export interface RuleSet {
  readonly liveRounds: number;
  readonly blankAtSelfKeepsTurn: boolean;
  readonly guardAbsorbsWager: boolean;
}

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  standard: { liveRounds: 1, blankAtSelfKeepsTurn: false, guardAbsorbsWager: false },
  'high-stakes': { liveRounds: 2, blankAtSelfKeepsTurn: true, guardAbsorbsWager: true },
  'three-live': { liveRounds: 3, blankAtSelfKeepsTurn: true, guardAbsorbsWager: true },
};
