/** Answers draws by label, and any other with its first option. */
export const scripted = (answers = {}) => ({
  pick: (label, options) => (label in answers ? answers[label] : options[0]),
});
