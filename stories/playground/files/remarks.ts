// What the user is told about a look: what a step has replaced, and what is not applied.
import { mapNames, readShader } from '../model/effects.js';
import { type Look, PICTURE_ATTRIBUTES, SHADER_NAME, shownFile, stepsIn } from '../model/look.js';
import { FIRST_WORK, isSample } from '../model/samples.js';
import type { Art } from './art.js';
import { altOf, isGuess } from './choose-picture.js';
import { baseName, urlOf } from './urls.js';

const list = new Intl.ListFormat('en');

function lostAttributes({ picture }: Look, after: Look): string[] {
  if (isGuess(picture) || isSample(picture)) return [];
  const name = shownFile(picture) ?? '';
  const lost = PICTURE_ATTRIBUTES.filter((attribute) => {
    const value = picture[attribute];
    if (attribute === 'src' || attribute === 'sheet' || value === undefined) return false;
    return value !== after.picture[attribute] && !(attribute === 'alt' && value === altOf(name));
  });
  return lost.length ? [`the settings of ${baseName(name)} (${lost.join(', ')})`] : [];
}

function lostShader({ shader }: Look, after: Look): string[] {
  const isOwn = shader.glsl !== FIRST_WORK.look.shader.glsl;
  return isOwn && shader.glsl !== after.shader.glsl ? ['your shader'] : [];
}

/** The user's own settings that a new picture or file has put aside. */
export function replacedSettings(before: Look, after: Look): string[] {
  const maps = mapNames(after);
  const lost = [
    ...lostAttributes(before, after),
    ...lostShader(before, after),
    ...mapNames(before)
      .filter((name) => !maps.includes(name))
      .map((name) => `the image ${baseName(name)} of an effect`),
  ];
  return lost.length ? [`That replaced ${list.format(lost)}. Undo goes back.`] : [];
}

/** Why the stage shows less than the look asks for. */
export function omissions(look: Look, { files, notice }: Art): string[] {
  const missing = mapNames(look).filter((name) => !urlOf(name, files));
  const usesShader = stepsIn(look).some(({ name, off }) => name === SHADER_NAME && !off);
  const shaderProblem = usesShader && readShader(look.shader.glsl).problem;
  const lines = look.subject === 'picture' && notice ? [notice] : [];
  if (missing.length) {
    const pronoun = missing.length > 1 ? 'them' : 'it';
    lines.push(`The effects need ${list.format(missing)}. Add ${pronoun} under Art.`);
  }
  if (shaderProblem) lines.push(`${SHADER_NAME} is not applied. ${shaderProblem.split('\n')[0]}`);
  return lines;
}
