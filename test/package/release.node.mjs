// Slow: npm builds the whole library to install it from git, and attw and tsc compile its typings.
import assert from 'node:assert/strict';
import { cp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { colorOf, install, pack, root, run, scratch, siteOf, visit } from './consumer.mjs';

/** A repository of the files as they are now, with nothing built and no development dependencies. */
async function gitUrl() {
  const folder = await scratch();
  const files = await run(
    root,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const path of files.split('\0').filter(Boolean)) {
    await cp(join(root, path), join(folder, path));
  }
  const manifest = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  await writeFile(
    join(folder, 'package.json'),
    JSON.stringify({ ...manifest, devDependencies: {} }),
  );
  await rm(join(folder, 'package-lock.json'));
  await run(folder, 'git', 'init', '-q');
  await run(folder, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(folder, 'git', ...author, 'commit', '-qm', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

/**
 * npm builds a repository inside its cache. With this checkout's packages above the cache, the build
 * finds its tools, and npm need not spend a minute on installing them all again.
 */
async function installFromGit() {
  const folder = await scratch();
  await symlink(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return install(await gitUrl(), '--cache', join(folder, 'cache'));
}

describe('the package', () => {
  it('installs from a git URL with the files of npm pack, and draws', async () => {
    const project = await installFromGit();
    const filesOf = async (folder) =>
      (await readdir(join(folder, 'node_modules/fx-elements'), { recursive: true })).sort();
    assert.deepEqual(await filesOf(project), await filesOf(await install(await pack())));

    const html = `<script type="module" src="/node_modules/fx-elements/dist/auto/index.js"></script>
      <fx-sprite src="/orange.png" effect="invert"></fx-sprite>`;
    const { page, faults } = await visit(siteOf(html, project));
    assert.deepEqual([await colorOf(page, 'fx-sprite'), faults], [[55, 155, 205], []]);
  });

  it('has typings that a strict program checks, with those of its dependencies', async () => {
    const project = await install(await pack());
    await cp(join(root, 'test/package/apps/plain.ts'), join(project, 'plain.ts'));
    const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
    await run(project, join(root, 'node_modules/.bin/tsc'), ...flags, 'plain.ts');
  });

  it('passes publint and attw', async () => {
    const tarball = await pack();
    await run(root, 'npx', 'publint', '--strict', tarball);
    await run(
      root,
      'npx',
      'attw',
      '--profile',
      'esm-only',
      '--exclude-entrypoints',
      'dist/fx-elements.css',
      '--',
      tarball,
    );
  });
});
