// What is on the stage, as files.
import { defineEffect } from '../../../entries/index.js';
import type { Art } from '../files/art.js';
import { baseName } from '../files/urls.js';
import { liveMarkup } from '../markup/live.js';
import { posed, withAttributes } from '../markup/markup.js';
import { withProgress } from '../model/edits.js';
import { type Layer, type Look, SHADER_NAME } from '../model/look.js';
import { capture, type Job, type Shot, type Size } from './capture.js';
import type { Film } from './film.js';
import { encodeGif } from './gif.js';
import { encodeSpriteSheet, layOutSheet } from './sprite-sheet.js';

/** The stage's plain backdrops. */
export const BACKDROP_COLORS = { checks: undefined, dark: '#14121f', light: '#ffffff' };

/** A save runs its own copy of the user's shader, which may be edited meanwhile. */
const SAVED_SHADER = 'saved-shader';
const SHADER_IN_CHAIN = RegExp(`(?<=^| )${SHADER_NAME}(?=$|[ (])`, 'g');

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

function copyShader({ look, art }: Order): void {
  const { shader } = liveMarkup(look, art);
  if (shader) defineEffect(SAVED_SHADER, shader);
}

function shotOf({ art, layer }: Order, look: Look, time: number): Shot {
  const tag = posed(liveMarkup(look, art), layer);
  const effect = `${tag.attributes.effect}`.replace(SHADER_IN_CHAIN, SAVED_SHADER);
  return { tag: withAttributes(tag, { effect }), time };
}

async function filmOf(order: Order, job: Job, checkFrame?: (frame: Size) => void): Promise<Film> {
  const { look, art, size, length, frameCount, runsProgress } = order;
  const duration = length / frameCount;
  const shots = Array.from({ length: frameCount }, (_, index) => {
    const progress = index / (frameCount - 1);
    return shotOf(order, runsProgress ? withProgress(look, progress) : look, index * duration);
  });
  copyShader(order);
  return { frames: await capture(shots, { art, size, checkFrame }, job), duration };
}

export async function exportPng(order: Order, job: Job): Promise<File[]> {
  const { look, art, size, time } = order;
  copyShader(order);
  const [picture] = await capture([shotOf(order, look, time)], { art, size }, job);
  return [new File([await picture.convertToBlob()], `${nameOf(order)}.png`, { type: 'image/png' })];
}

export async function exportGif(order: Order, job: Job): Promise<File[]> {
  const gif = await encodeGif(await filmOf(order, job), BACKDROP_COLORS[order.look.backdrop], job);
  return [new File([gif], `${nameOf(order)}.gif`, { type: gif.type })];
}

export async function exportSpriteSheet(order: Order, job: Job): Promise<File[]> {
  const film = await filmOf(order, job, (frame) => layOutSheet(frame, order.frameCount));
  return encodeSpriteSheet(film, `${nameOf(order)}-sheet`, job);
}
