import { useArgs, useEffect } from 'storybook/preview-api';
import type { Setting } from './parameters.js';

type Settings = Record<string, Setting>;

/**
 * Keeps what is typed into a story's controls over a reload. Storybook keeps values in the URL, but
 * leaves out any text with punctuation, such as a list of colours or an image's path.
 */
export function useKeptTexts(story: string, initial: Settings): void {
  const [settings, update] = useArgs<Settings>();
  const key = `fx-catalog-texts ${story}`;
  const isChanged = (name: string): boolean => settings[name] !== initial[name];

  useEffect(() => {
    const kept: [string, string][] = JSON.parse(sessionStorage.getItem(key) ?? '[]');
    // A value in the URL comes first.
    const lost = kept.filter(([name]) => name in initial && !isChanged(name));
    if (lost.length) update(Object.fromEntries(lost));
  }, []);

  useEffect(() => {
    const typed = Object.entries(settings).filter(
      ([name, setting]) => typeof setting === 'string' && isChanged(name),
    );
    sessionStorage.setItem(key, JSON.stringify(typed));
  });
}
