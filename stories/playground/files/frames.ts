// The frames and animations that a picture offers.
import { SPRITE_ATTRIBUTES } from '../../../components/attributes/attributes.js';
import { parseAttribute, type ParsedType } from '../../../components/attributes/types.js';
import { renderer } from '../../../renderer/display/renderer.js';
import { findClip, findFrame } from '../../../sources/frames.js';
import { gridSheet, isGrid } from '../../../sources/grid.js';
import { requestImage } from '../../../sources/load-image.js';
import type { Sheet } from '../../../sources/sheet.js';
import animatedImage from '../../../sources/sheets/animated-image.js';
import type { Picture, PictureAttribute } from '../model/look.js';

const DEFAULT_FPS = 12;
const NUMBERED_NAME = /^(.*[^-_ .:/(\d])[-_ .:/(]*\d+\)?(\.\w{3,4})?$/;

const { columns, rows, cellSize, cellGap, cellMargin, scale, fps } = SPRITE_ATTRIBUTES;

/** An attribute's value as the element reads it: `50%` is a number too. */
function valueOf<Value>(
  { name, type }: { name: string; type: ParsedType<Value> },
  picture: Picture,
): Value | undefined {
  return parseAttribute(name, type, picture[name as PictureAttribute] ?? null).value;
}

export const scaleOf = (picture: Picture): number => valueOf(scale, picture) ?? 1;

/** An image's cells, or else its own frames if it is animated. It throws on a grid that cannot be. */
export async function framesOfImage(url: string, picture: Picture): Promise<Sheet | undefined> {
  const grid = {
    columns: valueOf(columns, picture),
    rows: valueOf(rows, picture),
    cellSize: valueOf(cellSize, picture),
    cellGap: valueOf(cellGap, picture),
    cellMargin: valueOf(cellMargin, picture),
  };
  if (isGrid(grid)) {
    const { width, height } = await requestImage(url).result();
    return gridSheet([width, height], grid);
  }
  const memoryBudget = (): number => renderer().gpu.settings.memoryBudget;
  return (await animatedImage.openImage({ url, crossOrigin: null, memoryBudget })).sheet;
}

/** What `frame` must be, to show the frame at this index. */
export function frameName(sheet: Sheet, index: number): string {
  const frame = sheet.frames[index];
  return frame.name && findFrame(sheet, frame.name) === frame ? frame.name : String(index);
}

/** The sheet's own animations, or else the names that several numbered frames share. */
export function animationNames({ frames, clips }: Sheet): string[] {
  if (clips.size) return [...clips.keys()];
  const prefixes = frames.flatMap(({ name }) => NUMBERED_NAME.exec(name)?.[1] ?? []);
  const counts = new Map<string, number>();
  for (const prefix of prefixes) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
  return [...counts.keys()].filter((prefix) => counts.get(prefix)! > 1);
}

/** The milliseconds after which the picture's animation repeats, if it has one. */
export function loopLength(sheet: Sheet, picture: Picture): number | undefined {
  const clip = picture.animation ? findClip(sheet, picture.animation) : undefined;
  if (!clip) return undefined;
  const { frames, pingpong } = clip;
  const rate = valueOf(fps, picture);
  return (pingpong ? [...frames, ...frames.slice(1, -1)] : frames)
    .map(({ duration = 1000 / DEFAULT_FPS }) => (rate ? 1000 / rate : duration))
    .reduce((sum, duration) => sum + duration, 0);
}
