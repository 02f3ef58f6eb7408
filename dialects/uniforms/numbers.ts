/** The most numbers in one parameter: WebGL2 promises only 224 uniform vectors in all. */
export const MAX_NUMBERS = 1024;

/** Enough text for that many numbers. */
const MAX_TEXT = 16 * MAX_NUMBERS;

export const NUMERIC_TYPE = /^(?:float|u?int|bool|[iub]?vec([234])|mat([234])(?:x([234]))?)$/;

const DIGITS = /0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/;

/** An operand with its operator, sign and percent sign; an array's length; or any other mark. */
const PIECE = new RegExp(
  String.raw`([*/]\s*)?([-+]?)(?:(${DIGITS.source})[fu]?(%?)|(\w+))|\[\w*\]|\S`,
  'gi',
);

/** How many numbers a GLSL type holds, 0 if it is not numeric; and the rows of a matrix. */
export function shapeOf(type: string): { size: number; rows: number } {
  const match = NUMERIC_TYPE.exec(type);
  if (!match) return { size: 0, rows: 0 };
  const [, components = 1, columns = 0, rows = columns] = match;
  return { size: +columns * +rows || +components, rows: +rows };
}

/** What a GLSL constructor makes of one number: a matrix has it on its diagonal only. */
export function spread(type: string, value: number): number[] {
  const { size, rows } = shapeOf(type);
  const isOffDiagonal = (i: number): boolean => rows > 0 && i % rows !== Math.floor(i / rows);
  return Array.from({ length: size }, (_, i) => (isOffDiagonal(i) ? 0 : value));
}

function valueOfWord(word: string, constants: ReadonlyMap<string, string>): number {
  if (word === 'true' || word === 'false') return +(word === 'true');
  return parseFloat(constants.get(word) ?? '');
}

/** The numbers of a value such as `vec3(0.5)`, `1 2` or `PI / 4.0`, up to where prose begins. */
export function readNumbers(text: string, constants: ReadonlyMap<string, string>): number[] {
  const found: number[] = [];
  const calls: { type: string; start: number }[] = [];
  let type = '';

  const addOperand = (value: number, operator?: string): void => {
    if (!operator) found.push(value);
    else if (operator.startsWith('*')) found.push(found.pop()! * value);
    else found.push(found.pop()! / value);
  };
  const closeCall = (): void => {
    const call = calls.pop();
    if (call?.type && found.length === call.start + 1) {
      found.push(...spread(call.type, found.pop()!));
    }
  };

  for (const match of text.slice(0, MAX_TEXT).matchAll(PIECE)) {
    const [piece, operator, sign, digits, percent, word] = match;
    const magnitude = digits ? +digits : valueOfWord(word, constants);
    if (!isNaN(magnitude)) {
      addOperand((sign === '-' ? -magnitude : magnitude) / (percent ? 100 : 1), operator);
    } else if (NUMERIC_TYPE.test(piece)) {
      type = piece;
    } else if (piece === '(' && (type || !found.length)) {
      calls.push({ type, start: found.length });
      type = '';
    } else if (piece === ')') {
      closeCall();
    } else if (!/^[,[{]/.test(piece)) {
      break;
    }
  }
  return found.map((value) => (isFinite(value) ? value : 0));
}
