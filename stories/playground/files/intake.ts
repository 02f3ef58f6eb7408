// Checks the files that are brought, one by one, so that a bad one costs none of the others.
import { LIMITS, type OwnFile } from '../model/look.js';
import { isImage, openImage } from './images.js';
import { readPart } from './sheets.js';

const MEGABYTE = 2 ** 20;
const MAX_MEGABYTES = 32;
const MAX_MEGABYTES_IN_ALL = 128;
const MAX_FILES = 200;

const SHADER_FILE = /\.(glsl|frag|fsh|fs|gdshader|shader)$/i;

export interface Intake {
  /** The earlier files and the new ones. None is ever dropped for another of its name. */
  files: readonly OwnFile[];
  added: OwnFile[];
  /** The text of a shader file. */
  glsl?: string;
  problems: string[];
  /** Which files have got another name. */
  remarks: string[];
}

/**
 * What a file is to an earlier one of its name: a newer `version`, which takes the name over, or
 * `unrelated`, as pasted images are, which browsers all call image.png.
 */
export type Namesake = 'version' | 'unrelated';

/** Throws the cause and cure, unless it is an image or a sheet that can be shown. */
export async function checkFile(file: OwnFile): Promise<void> {
  await (isImage(file) ? openImage(file) : readPart(file.name, [file]));
}

function checkRoom({ bytes: { length } }: OwnFile, others: readonly OwnFile[]): void {
  const taken = others.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (others.length >= MAX_FILES || taken + length > MAX_MEGABYTES_IN_ALL * MEGABYTE) {
    throw new Error(
      `a look holds ${MAX_FILES} files and ${MAX_MEGABYTES_IN_ALL} MB. Remove some first.`,
    );
  }
}

async function readOwnFile(given: File): Promise<OwnFile> {
  if (!given.size) throw new Error('it is empty.');
  if (given.size > MAX_MEGABYTES * MEGABYTE) {
    throw new Error(`it is over ${MAX_MEGABYTES} MB. Make it smaller.`);
  }
  const bytes = new Uint8Array(await given.arrayBuffer());
  const file = { name: given.name.replace(/[/\\]/g, '-'), type: given.type, bytes };
  await checkFile(file);
  return file;
}

function readShaderFile(given: File): Promise<string> {
  if (given.size > LIMITS.glsl) throw new Error('the editor takes shaders of up to 64 kB.');
  return given.text();
}

function isSameFile(a: OwnFile, b: OwnFile): boolean {
  return a.bytes.length === b.bytes.length && a.bytes.every((byte, i) => byte === b.bytes[i]);
}

/** A copy of the file under a name that none of `files` has: `hero-2.png` for `hero.png`. */
function numbered(file: OwnFile, files: readonly OwnFile[]): OwnFile {
  for (let number = 2; ; number++) {
    const name = file.name.replace(/(\.\w+)?$/, `-${number}$&`);
    if (files.every((other) => other.name !== name)) return { ...file, name };
  }
}

function add(intake: Intake, file: OwnFile, namesake: Namesake): void {
  const { files, added, remarks } = intake;
  const earlier = files.find(({ name }) => name === file.name);
  if (earlier && isSameFile(earlier, file)) {
    added.push(earlier);
    return;
  }
  checkRoom(file, files);
  if (earlier && namesake === 'version' && !added.includes(earlier)) {
    const kept = numbered(earlier, files);
    intake.files = [...files.with(files.indexOf(earlier), kept), file];
    added.push(file);
    remarks.push(`The new ${file.name} takes the place of the earlier one, now ${kept.name}.`);
    return;
  }
  const named = earlier ? numbered(file, files) : file;
  intake.files = [...files, named];
  added.push(named);
  if (earlier) remarks.push(`There is another ${file.name}, so the new one is ${named.name}.`);
}

export async function takeIn(
  brought: readonly File[],
  files: readonly OwnFile[],
  namesake: Namesake,
): Promise<Intake> {
  const intake: Intake = { files, added: [], problems: [], remarks: [] };
  for (const given of brought) {
    try {
      if (!SHADER_FILE.test(given.name)) add(intake, await readOwnFile(given), namesake);
      else if (intake.glsl === undefined) intake.glsl = await readShaderFile(given);
      else throw new Error('a look holds one shader.');
    } catch (error) {
      intake.problems.push(`Cannot use ${given.name}: ${(error as Error).message}`);
    }
  }
  return intake;
}
