// Turns `frame` and `animation` into a selection from a sheet or a grid.
import { quote, suggest } from '../../../chain/suggest.js';
import { findClip, findFrame } from '../../../sources/frames.js';
import type { SourceImage } from '../../../sources/image-source.js';
import { requestKey, type RequestOptions } from '../../../sources/request.js';
import type { LoadedSheet, SheetFiles } from '../../../sources/sheet-format.js';
import type { Selection } from '../../../sources/sheet-source.js';
import type { Clip, Frame, Page, Sheet } from '../../../sources/sheet.js';
import type { Loads } from '../../core/loads.js';
import { perOwner } from '../../dom/per-owner.js';
import { requestPage } from './pages.js';

export interface FrameRequest {
  /** The image that `src` or a child gives. It stands in for the sheet's first page. */
  image?: SourceImage;
  frame?: string;
  animation?: string;
  files?: SheetFiles;
  options: RequestOptions;
}

/** The number and the extension at the end of a frame's name. */
const FRAME_SUFFIX = /[-_ ]?\d{0,9}(\.\w{3,4})?$/;

// Elements that ask alike get the same objects, so an animation that is asked for again goes on.
const clipsOf = perOwner<Sheet, Map<string, Clip | undefined>>(() => new Map());

function unknown(kind: string, name: string, names: string[], { frames }: Sheet): string {
  const isIndex = !/[^-\d\s]/.test(name);
  const hint = isIndex ? '' : suggest(name, names.filter(Boolean));
  return `Unknown ${kind} ${quote(name)}.${hint || ` The frames are 0 to ${frames.length - 1}.`}`;
}

/** An animation that is unknown or has no frames is a problem, but leaves the element its frame. */
export function clipOf(sheet: Sheet, animation: string, problems: string[]): Clip | undefined {
  const clips = clipsOf(sheet);
  if (!clips.has(animation)) clips.set(animation, findClip(sheet, animation));
  const clip = clips.get(animation);
  if (clip?.problem) problems.push(clip.problem);
  if (clip) return clip.frames.length ? clip : undefined;

  const prefixes = new Set(sheet.frames.map(({ name }) => name.replace(FRAME_SUFFIX, '')));
  problems.push(unknown('animation', animation, [...sheet.clips.keys(), ...prefixes], sheet));
  return undefined;
}

function frameOf(sheet: Sheet, name: string | undefined): Frame {
  const frame = name ? findFrame(sheet, name) : sheet.frames[0];
  if (frame) return frame;
  const names = sheet.frames.map((other) => other.name);
  throw new Error(unknown('frame', name ?? '0', names, sheet));
}

function loadPage(
  page: Page,
  sheet: LoadedSheet,
  { files, options }: FrameRequest,
  loads: Loads,
): SourceImage | undefined {
  const { image, spare, problem } = page;
  if (!image) throw new Error('The sheet names no image. Set src to it.');
  const relocate = (url?: string): string | undefined =>
    url && files && sheet.relocate?.(url, files);
  const relocated = relocate(image) ?? relocate(spare);
  if (problem && !relocated) throw new Error(problem);

  const bitmap =
    spare && !relocated
      ? loads.use(requestKey(`${image} ${spare}`, options), () =>
          requestPage(image, spare, options),
        )
      : loads.image(relocated || image);
  return bitmap && { bitmap };
}

/** Gives nothing until the images of all its frames have loaded. */
export function selectFrames(
  sheet: LoadedSheet,
  request: FrameRequest,
  loads: Loads,
): Omit<Selection, 'origins'> | undefined {
  const clip = request.animation ? clipOf(sheet, request.animation, loads.problems) : undefined;
  const frames = clip?.frames ?? [frameOf(sheet, request.frame)];

  const images = new Map<Page, SourceImage>();
  const pages = new Set(frames.map(({ page }) => page));
  for (const page of pages) {
    const given = page === sheet.frames[0].page ? request.image : undefined;
    const image = given ?? loadPage(page, sheet, request, loads);
    if (image) images.set(page, image);
  }
  if (images.size < pages.size) return undefined;
  return { frame: frames[0], clip, frames: sheet.frames, images };
}
