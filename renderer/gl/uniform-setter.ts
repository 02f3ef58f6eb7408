export type UniformSetter = (data: readonly number[]) => void;

/** The method that sets each type of uniform. Those left out are set as one integer. */
const METHODS = {
  FLOAT: 'uniform1fv',
  FLOAT_VEC2: 'uniform2fv',
  FLOAT_VEC3: 'uniform3fv',
  FLOAT_VEC4: 'uniform4fv',
  INT_VEC2: 'uniform2iv',
  INT_VEC3: 'uniform3iv',
  INT_VEC4: 'uniform4iv',
  BOOL_VEC2: 'uniform2iv',
  BOOL_VEC3: 'uniform3iv',
  BOOL_VEC4: 'uniform4iv',
  UNSIGNED_INT: 'uniform1uiv',
  UNSIGNED_INT_VEC2: 'uniform2uiv',
  UNSIGNED_INT_VEC3: 'uniform3uiv',
  UNSIGNED_INT_VEC4: 'uniform4uiv',
  FLOAT_MAT2: 'uniformMatrix2fv',
  FLOAT_MAT3: 'uniformMatrix3fv',
  FLOAT_MAT4: 'uniformMatrix4fv',
  FLOAT_MAT2x3: 'uniformMatrix2x3fv',
  FLOAT_MAT2x4: 'uniformMatrix2x4fv',
  FLOAT_MAT3x2: 'uniformMatrix3x2fv',
  FLOAT_MAT3x4: 'uniformMatrix3x4fv',
  FLOAT_MAT4x2: 'uniformMatrix4x2fv',
  FLOAT_MAT4x3: 'uniformMatrix4x3fv',
} as const;

const TYPE_NAMES = Object.keys(METHODS) as (keyof typeof METHODS)[];

function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((number, i) => number === b[i]);
}

/** A setter for a uniform of a GL type. It skips a value that the program has already. */
export function uniformSetter(
  gl: WebGL2RenderingContext,
  location: WebGLUniformLocation,
  type: GLenum,
): UniformSetter {
  const typeName = TYPE_NAMES.find((name) => gl[name] === type);
  const method = typeName ? METHODS[typeName] : 'uniform1iv';
  const set = gl[method] as (...args: unknown[]) => void;
  // A matrix's method first asks whether to transpose it.
  const isMatrix = method.includes('Matrix');
  const send = isMatrix ? set.bind(gl, location, false) : set.bind(gl, location);

  let current: readonly number[] = [];
  return (data) => {
    if (!data.length || sameNumbers(data, current)) return;
    current = data;
    send(data);
  };
}
