// What is on the stage, as files.
import type { Art } from '../files/art.js';
import { baseName } from '../files/urls.js';
import { liveMarkup } from '../markup/live.js';
import { posed } from '../markup/markup.js';
import { withProgress } from '../model/edits.js';
import type { Layer, Look } from '../model/look.js';
import { capture, type Job, type Shot } from './capture.js';
import type { Film } from './film.js';
import { encodeGif } from './gif.js';
import { encodeSpriteSheet } from './sprite-sheet.js';

/** The stage's plain backdrops. */
export const BACKDROP_COLORS = { checks: undefined, dark: '#14121f', light: '#ffffff' };

export interface Order {
  look: Look;
  art: Art;
  layer: Layer;
  /** Multiplies the art's own size. */
  size: number;
  /** The moment of a still, in milliseconds. */
  time: number;
  /** Of a film, in milliseconds. */
  length: number;
  frameCount: number;
  /** In a film, each `progress` runs from 0 to 1. */
  runsProgress: boolean;
}

/** Unlike the art's own name, so that saving beside the art replaces nothing. */
function nameOf({ look, art }: Order): string {
  const { sheet, src = '' } = art.picture;
  const stem = look.subject === 'text' ? 'text' : baseName(sheet ?? src).replace(/\.\w+$/, '');
  return [...(stem.match(/[\p{L}\p{N}]+/gu) ?? []), 'fx'].join('-');
}

function shotOf({ art, layer }: Order, look: Look, time: number): Shot {
  return { tag: posed(liveMarkup(look, art), layer), time };
}

async function filmOf(order: Order, job: Job): Promise<Film> {
  const { look, art, size, length, frameCount, runsProgress } = order;
  const duration = length / frameCount;
  const shots = Array.from({ length: frameCount }, (_, index) => {
    const progress = index / (frameCount - 1);
    return shotOf(order, runsProgress ? withProgress(look, progress) : look, index * duration);
  });
  return { frames: await capture(shots, art, size, job), duration };
}

export async function exportPng(order: Order, job: Job): Promise<File[]> {
  const { look, art, size, time } = order;
  const [picture] = await capture([shotOf(order, look, time)], art, size, job);
  return [new File([await picture.convertToBlob()], `${nameOf(order)}.png`, { type: 'image/png' })];
}

export async function exportGif(order: Order, job: Job): Promise<File[]> {
  const gif = await encodeGif(await filmOf(order, job), BACKDROP_COLORS[order.look.backdrop], job);
  return [new File([gif], `${nameOf(order)}.gif`, { type: gif.type })];
}

export async function exportSpriteSheet(order: Order, job: Job): Promise<File[]> {
  return encodeSpriteSheet(await filmOf(order, job), `${nameOf(order)}-sheet`, job);
}
