// Writes "Check this device" as one HTML file, which needs no server:
//   npm run device-check -- [FILE]
// Or draws its references again: all, or the new effects' and those that are named.
//   npm run device-check -- --references [EFFECT…]
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { decode, encode } from 'fast-png';
import { format } from 'prettier';
import { launchHeadlessShell } from './browsers.mjs';
import { bundle } from './bundle.mjs';
import { esbuildTextModules } from './text-modules.mjs';

const pathOf = (name) => fileURLToPath(new URL(`../stories/device-check/${name}`, import.meta.url));

/** The browser lets the page request nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; connect-src data: blob:";

async function writePage(file) {
  const { outputFiles } = await build({
    entryPoints: [pathOf('alone.ts')],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    conditions: ['production'],
    loader: { '.png': 'dataurl' },
    plugins: [esbuildTextModules],
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  await writeFile(
    file,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Check this device</title>
<style>${style}</style>
<script type="module">${script}</script>
`,
  );
  console.log(`Wrote ${file}`);
}

/** Without alpha, and packed harder than a browser does. */
function repacked(png) {
  const { width, height, data } = decode(png);
  const opaque = data.filter((_, i) => i % 4 < 3);
  return encode({ width, height, channels: 3, data: opaque }, { zlib: { level: 9 } });
}

async function writeReferences(changed) {
  const stored = `data:image/png;base64,${await readFile(pathOf('references.png'), 'base64')}`;
  const entry = "export * from './stories/device-check/draw-references.ts'";
  const content = await bundle(entry, { globalName: 'check' });
  const browser = await launchHeadlessShell();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const { names, url } = await page.evaluate(
      (args) => globalThis.check.drawReferences(...args),
      [stored, changed],
    );
    await writeFile(pathOf('references.png'), repacked(Buffer.from(url.split(',')[1], 'base64')));
    await writeFile(
      pathOf('references.json'),
      await format(JSON.stringify(names), { parser: 'json' }),
    );
    console.log(`Wrote ${names.length} references. Look at ${pathOf('references.png')}`);
  } finally {
    await browser.close();
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { references: { type: 'boolean' } },
});
if (values.references) await writeReferences(positionals);
else await writePage(positionals[0] ?? 'device-check.html');
