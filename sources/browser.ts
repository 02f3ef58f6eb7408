// For workarounds whose cause no feature test shows.

function supports(condition: string): () => boolean {
  let answer: boolean | undefined;
  return () => {
    answer ??= CSS.supports(condition);
    return answer;
  };
}

export const isFirefox = supports('-moz-orient: block');
export const isWebKit = supports('hanging-punctuation: first');
