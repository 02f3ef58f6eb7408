export type Scalar = 'bool' | 'int' | 'uint' | 'float';

const NUMERIC_TYPE = /^(?:float|u?int|bool|[iub]?vec([234])|mat([234])(?:x([234]))?)$/;

const SCALAR_BY_INITIAL: Record<string, Scalar> = { b: 'bool', i: 'int', u: 'uint' };

/** How many numbers a GLSL type holds, 0 if it is not numeric; and the rows of a matrix. */
export function shapeOf(type: string): { size: number; rows: number } {
  const match = NUMERIC_TYPE.exec(type);
  if (!match) return { size: 0, rows: 0 };
  const [, components = 1, columns = 0, rows = columns] = match;
  return { size: +columns * +rows || +components, rows: +rows };
}

/** The type of a numeric type's components. */
export function componentType(type: string): Scalar {
  return SCALAR_BY_INITIAL[type[0]] ?? 'float';
}

/** What a GLSL constructor makes of one number: a matrix has it on its diagonal only. */
export function spread(type: string, value: number): number[] {
  const { size, rows } = shapeOf(type);
  const isOffDiagonal = (i: number): boolean => rows > 0 && i % rows !== Math.floor(i / rows);
  return Array.from({ length: size }, (_, i) => (isOffDiagonal(i) ? 0 : value));
}
