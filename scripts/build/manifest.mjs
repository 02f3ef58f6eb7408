import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { globSync } from 'tinyglobby';
import {
  effectParameters,
  publicContract,
  publishedModules,
  reflectedProperties,
} from './analyzer-plugins.mjs';

const modules = globSync('components/**/*.ts')
  .sort()
  .map((path) =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
  );

const analysis = create({
  modules,
  plugins: [reflectedProperties(), publicContract(), effectParameters(), publishedModules()],
});

/** The Custom Elements Manifest. Typings, editor data and the docs' tables are written from it. */
export const manifest = { schemaVersion: '2.1.0', modules: analysis.modules };

/** The declaration of each class that has a `@tag`. */
export const elements = manifest.modules.flatMap(({ declarations }) => declarations);

/** An element's attributes, without those of the effects. */
export const ownAttributes = ({ attributes }) => attributes.filter(({ fieldName }) => fieldName);

/** The CSS properties of all elements, each once. */
export const cssProperties = [
  ...new Map(
    elements.flatMap((element) => element.cssProperties).map((item) => [item.name, item]),
  ).values(),
];
