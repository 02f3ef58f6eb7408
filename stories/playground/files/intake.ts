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
  /** The earlier files and the new ones. A new one replaces its namesake. */
  files: readonly OwnFile[];
  added: OwnFile[];
  /** The text of a shader file. */
  glsl?: string;
  problems: string[];
}

/** Throws the cause and cure, unless it is an image or a sheet that can be shown. */
export async function checkFile(file: OwnFile): Promise<void> {
  await (isImage(file) ? openImage(file) : readPart(file.name, [file]));
}

function checkRoom({ size }: File, others: readonly OwnFile[]): void {
  const taken = others.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (!size) throw new Error('it is empty.');
  if (size > MAX_MEGABYTES * MEGABYTE) {
    throw new Error(`it is over ${MAX_MEGABYTES} MB. Make it smaller.`);
  }
  if (others.length >= MAX_FILES || taken + size > MAX_MEGABYTES_IN_ALL * MEGABYTE) {
    throw new Error(
      `a look holds ${MAX_FILES} files and ${MAX_MEGABYTES_IN_ALL} MB. Remove some first.`,
    );
  }
}

async function readOwnFile(given: File): Promise<OwnFile> {
  const bytes = new Uint8Array(await given.arrayBuffer());
  const file = { name: given.name.replace(/[/\\]/g, '-'), type: given.type, bytes };
  await checkFile(file);
  return file;
}

function readShaderFile(given: File): Promise<string> {
  if (given.size > LIMITS.glsl) throw new Error('the editor takes shaders of up to 64 kB.');
  return given.text();
}

export async function takeIn(brought: readonly File[], files: readonly OwnFile[]): Promise<Intake> {
  const intake: Intake = { files, added: [], problems: [] };
  for (const given of brought) {
    try {
      if (SHADER_FILE.test(given.name)) {
        intake.glsl = await readShaderFile(given);
        continue;
      }
      const isOther = ({ name }: OwnFile): boolean => name !== given.name;
      checkRoom(given, intake.files.filter(isOther));
      const file = await readOwnFile(given);
      intake.files = [...intake.files.filter(isOther), file];
      intake.added = [...intake.added.filter(isOther), file];
    } catch (error) {
      intake.problems.push(`Cannot use ${given.name}: ${(error as Error).message}`);
    }
  }
  return intake;
}
