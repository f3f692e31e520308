/** The word for a hand with no deadwood, within a sentence and at its start. */

export const ginWord = (big: boolean) => (big ? "nagy römi" : "römi");
export const GinWord = (big = false) => (big ? "Nagy römi" : "Römi");
