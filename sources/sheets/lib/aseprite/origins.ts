// Works out what an export was made from: one timeline, layers, several files, or single tags.
import type { Frame } from '../../../sheet.js';
import { fileOf, groupIntoFiles, type Owners, ownersOf, type SourceFile } from './files.js';
import {
  hasDefaultNames,
  hasGaps,
  listedTimeline,
  numberedTimeline,
  type Range,
  splitByTitle,
  tagsSpanList,
  type Timeline,
} from './timelines.js';

/** A name is searched for a title or a tag at no more separators than this. */
const MAX_SEPARATORS = 8;
/** What Aseprite puts between a title and a tag. */
export const TAG_MARK = ' #';

export interface Tag extends Range {
  name: string;
  direction: string;
  repeat: number;
}

function separatorsOf(text: string): number[] {
  return Array.from(text.matchAll(/[-_ .:/#]/g), ({ index }) => index);
}

/** What could be a tag's name at the end of a title. After Aseprite's own mark, all of it is. */
function endingsOf(title: string): string[] {
  const mark = title.indexOf(TAG_MARK);
  if (mark >= 0) return [title.slice(mark + TAG_MARK.length)];
  const separators = separatorsOf(title).slice(-MAX_SEPARATORS);
  return [title, ...separators.map((at) => title.slice(at + 1))];
}

/** The first timeline whose title is, or ends in, each tag's name. */
function namesakesOf(tags: readonly Tag[], parts: readonly Timeline[]): Map<Tag, Timeline> {
  const byEnding = new Map<string, Timeline>();
  for (const part of parts) {
    for (const ending of endingsOf(part.title)) {
      if (!byEnding.has(ending)) byEnding.set(ending, part);
    }
  }

  const namesakes = new Map<Tag, Timeline>();
  for (const tag of tags) {
    const part = byEnding.get(tag.name);
    // A longer one is a file that happens to have the tag's name.
    if (!part || part.frames.length > tag.to - tag.from + 1) continue;
    namesakes.set(tag, part);
    byEnding.delete(tag.name);
  }
  return namesakes;
}

/** Whether the frames that are named after a tag lie where the tag says. */
function agrees(whole: Timeline, namesakes: Map<Tag, Timeline>): boolean {
  const positions = new Map(whole.frames.map((frame, i) => [frame, whole.positions[i]]));
  return [...namesakes].every(([{ from, to }, { frames }]) => {
    return from <= positions.get(frames[0])! && positions.get(frames.at(-1)!)! <= to;
  });
}

/** The source files that the frames came from, and the tags that were exported one by one. */
interface Origins {
  files: SourceFile[];
  namesakes: Map<Tag, Timeline>;
}

export function originsOf(frames: Frame[], tags: readonly Tag[]): Origins {
  const parts = splitByTitle(frames);
  const namesakes = namesakesOf(tags, parts);
  const oneFile = (layers: Timeline[]): Origins => ({
    files: [fileOf('', layers)],
    namesakes: new Map(),
  });

  const numbered = numberedTimeline(frames, tags);
  if (numbered && agrees(numbered, namesakes)) return oneFile([numbered]);

  const listed = listedTimeline(frames);
  const fitList = tags.every(({ to }) => to < frames.length);
  const byName = namesakes.size > 0 && !(fitList && agrees(listed, namesakes));
  if (byName) {
    // Numbers that start again in the middle of a timeline are those of tags, not of files.
    const splitByTag = [...namesakes].some(
      ([tag, part]) => tag.from || part.title.includes(TAG_MARK),
    );
    return { files: splitByTag ? [] : groupIntoFiles(parts), namesakes };
  }
  if (tagsSpanList(frames, parts, tags)) return oneFile([listed]);

  const startAgain = tags.some((tag, i) => i > 0 && tag.from === 0);
  const countedFromStart = parts.every(({ positions }) => positions[0] === 0);
  const severalFiles = startAgain && countedFromStart && !namesakes.size;
  if (hasDefaultNames(frames) || severalFiles) return { files: groupIntoFiles(parts), namesakes };
  return oneFile(countedFromStart && hasGaps(parts[0]) ? parts : [listed]);
}

/** The files that each tag may belong to. The user's tag format may name one: `hero_walk`. */
export function assign(tags: readonly Tag[], files: readonly SourceFile[]): Map<Tag, Owners> {
  if (files.length === 1) return new Map(tags.map((tag) => [tag, [0, 0]]));
  const longest = files.reduce((end, file) => Math.max(end, file.end), -1);
  const fitting = tags.filter(({ to }) => to <= longest);
  const owners = ownersOf(fitting, files);
  const assigned = new Map(fitting.map((tag, i) => [tag, owners[i]]));

  const byTitle = new Map(files.map(({ title }, i) => [title, i]));
  for (const tag of tags) {
    const ends = separatorsOf(tag.name).slice(0, MAX_SEPARATORS);
    const title = ends.map((end) => tag.name.slice(0, end)).findLast((text) => byTitle.has(text));
    if (title) assigned.set(tag, [byTitle.get(title)!, byTitle.get(title)!]);
  }
  return assigned;
}
