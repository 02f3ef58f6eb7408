// Finds the frames of each tag. Where the file leaves that in doubt, the tag alone has a problem.
import { MAX_FRAMES } from '../../../sheet-format.js';
import type { Clip, Frame } from '../../../sheet.js';
import { number, shorten } from '../checks.js';
import type { Owners, SourceFile } from './files.js';
import { assign, originsOf, type Tag, TAG_MARK } from './origins.js';
import { framesIn, hasGaps, listedTimeline, type Range, type Timeline } from './timelines.js';

export type TagJson = Partial<Record<'name' | 'from' | 'to' | 'direction' | 'repeat', unknown>>;

type Found = Pick<Clip, 'frames' | 'problem'>;

function tagOf({ name, from, to, direction, repeat }: TagJson): Tag {
  return {
    name: String(name ?? ''),
    from: number(from),
    to: number(to),
    direction: String(direction),
    repeat: number(repeat),
  };
}

function isSound({ from, to }: Range): boolean {
  return Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to;
}

function doubt({ name }: Tag, cause: string, frames: readonly Frame[] = []): Found {
  return { frames, problem: `The sheet's tag "${shorten(name)}" ${cause}` };
}

/** Its frames are found on demand, since tags may overlap without limit. */
function clipOf({ direction, repeat }: Tag, find: () => Found): Clip {
  let found: Found | undefined;
  const inDirection = ({ frames, problem }: Found): Found => ({
    frames: /reverse/i.test(direction) ? [...frames].reverse() : frames,
    problem,
  });
  const result = (): Found => {
    found ??= inDirection(find());
    return found;
  };
  return {
    get frames() {
      return result().frames;
    },
    get problem() {
      return result().problem;
    },
    pingpong: /ping/i.test(direction),
    repeat: repeat > 0 ? repeat : undefined,
  };
}

/** A tag's frames in the first layer that has any. */
function findIn(tag: Tag, { layers, end }: SourceFile): Found {
  const span = `runs from frame ${tag.from} to ${tag.to}`;
  const frames = layers.map((layer) => framesIn(layer, tag)).find((some) => some.length);
  const cure = 'Export all frames, empty ones too.';
  if (!frames) return doubt(tag, `${span}, and the sheet has none of those. ${cure}`);
  // Gaps show that empty frames were left out. Without them, a range may have been renumbered.
  if (tag.to <= end || layers.some(hasGaps)) return { frames };
  return doubt(tag, `${span}, but the frames end at ${end}. ${cure}`, frames);
}

/** Aseprite's own way to name a tag of one file or layer. */
function qualify(title: string, tag: Tag): string {
  return title + TAG_MARK + tag.name;
}

function findAmong(tag: Tag, files: readonly SourceFile[], owners?: Owners): Found {
  if (!isSound(tag)) return doubt(tag, `runs from frame ${tag.from} to ${tag.to}. Correct it.`);
  if (!owners) return doubt(tag, 'has no frames in this export. Export all frames, with all tags.');
  const [first, last] = owners;
  const found = findIn(tag, files[first]);
  if (first === last) return found;
  const [one, other] = [first, last].map((i) => shorten(qualify(files[i].title, tag)));
  const cause = `does not say which file it is from. Write animation="${one}" or "${other}".`;
  return doubt(tag, cause, found.frames);
}

export interface Tagged {
  clips: Map<string, Clip>;
  /** The timelines that the frames lie on. */
  timelines: Timeline[];
}

export function readTags(listed: readonly TagJson[], frames: Frame[]): Tagged {
  const tags = listed.map(tagOf);
  const sound = tags.filter(isSound);
  const { files, namesakes } = originsOf(frames, sound);
  const assigned = assign(sound, files);

  const clips = new Map<string, Clip>();
  const add = (name: string, tag: Tag, find: () => Found): void => {
    if (!clips.has(name)) clips.set(name, clipOf(tag, find));
  };
  for (const tag of tags) {
    const own = namesakes.get(tag);
    add(tag.name, tag, () => own ?? findAmong(tag, files, assigned.get(tag)));
  }

  const timelines = files.flatMap(({ layers }) => layers);
  if (timelines.length > 1 && timelines.length * sound.length <= MAX_FRAMES) {
    for (const [tag, [first, last]] of assigned) {
      for (const file of files.slice(first, last + 1)) {
        add(qualify(file.title, tag), tag, () => findIn(tag, file));
        for (const layer of file.layers) {
          add(qualify(layer.title, tag), tag, () => findIn(tag, { ...file, layers: [layer] }));
        }
      }
    }
  }
  return { clips, timelines: timelines.length ? timelines : [listedTimeline(frames)] };
}
