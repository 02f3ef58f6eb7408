// Where several source files share a sheet, their tags are listed file after file, each file's in
// the order of their first frames. Nothing says where one file's tags end.
import { lastPosition, type Range, type Timeline } from './timelines.js';

const LAYER = / \(.*/s;

export interface SourceFile {
  title: string;
  layers: Timeline[];
  /** The last position that any layer has. */
  end: number;
}

/** The first and last of the files that a tag may belong to. Equal where that is certain. */
export type Owners = readonly [first: number, last: number];

export function fileOf(title: string, layers: Timeline[]): SourceFile {
  return {
    title,
    layers,
    end: layers.reduce((end, layer) => Math.max(end, lastPosition(layer)), 0),
  };
}

/** Layers are named `title (layer)`. */
export function groupIntoFiles(timelines: readonly Timeline[]): SourceFile[] {
  const groups: { title: string; layers: Timeline[] }[] = [];
  for (const timeline of timelines) {
    const title = timeline.title.replace(LAYER, '');
    const current = groups.at(-1);
    if (title !== timeline.title && current?.title === title) current.layers.push(timeline);
    else groups.push({ title, layers: [timeline] });
  }
  return groups.map(({ title, layers }) => fileOf(title, layers));
}

/** The usual case: each file's tags follow one another, up to its last frame. */
function byLength(tags: readonly Range[], files: readonly SourceFile[]): Owners[] | undefined {
  const owners: Owners[] = [];
  let file = 0;
  for (const [i, tag] of tags.entries()) {
    owners.push([file, file]);
    if (tags[i + 1]?.from > tag.to) continue;
    if (tag.to !== files[file]?.end) return undefined;
    file++;
  }
  return file === files.length ? owners : undefined;
}

/** Of two tags that start together, a file lists the longer first. */
function startsAnotherFile(tag: Range, previous: Range): boolean {
  return tag.from < previous.from || (tag.from === previous.from && tag.to > previous.to);
}

/** Gives each tag the first file that can hold it, from either end of the lists. */
function walk(tags: readonly Range[], files: readonly SourceFile[], step: 1 | -1): number[] {
  const owners: number[] = [];
  let file = step > 0 ? 0 : files.length - 1;
  for (let i = step > 0 ? 0 : tags.length - 1; tags[i]; i += step) {
    const [earlier, later] = step > 0 ? [tags[i - 1], tags[i]] : [tags[i], tags[i + 1]];
    if (earlier && later && startsAnotherFile(later, earlier)) file += step;
    while (files[file]?.end < tags[i].to) file += step;
    owners[i] = file;
  }
  return owners;
}

/** For each tag. All must fit at least one of the files. */
export function ownersOf(tags: readonly Range[], files: readonly SourceFile[]): Owners[] {
  const certain = byLength(tags, files);
  if (certain) return certain;
  const [earliest, latest] = [walk(tags, files, 1), walk(tags, files, -1)];
  const consistent = earliest.every((file) => file < files.length);
  return tags.map((_, i) => (consistent ? [earliest[i], latest[i]] : [0, files.length - 1]));
}
