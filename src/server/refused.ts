import type { Refusal } from '../friend/protocol.ts';

/** Thrown to answer a request with a refusal. It is no `Error`, because refusing must be cheap and a stack is not. */
export class Refused {
  readonly refused: Refusal;

  constructor(refusal: Refusal) {
    this.refused = refusal;
  }
}
