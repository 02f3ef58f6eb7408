// Hears what restyles content from outside: the elements around it, fonts, stylesheets and media
// queries. One of each listener serves all.
import { isControl } from '../dom/controls.js';
import { ancestry, Dependents, rootsOf } from '../dom/flat-tree.js';
import { perOwner } from '../dom/per-owner.js';
import { observeDistantChanges } from './distant-changes.js';
import { isOurs } from './members.js';

export interface PageListener {
  /** How many elements it reads for a restyle. */
  readonly size: number;
  /** Anything may look different. */
  restyled(): void;
  /** An element around it has become hovered, pressed or focused, or is no longer. */
  stateChanged(): void;
  mutated(record: MutationRecord): void;
  animationStarted(element: Element): void;
  selectionChanged(): void;
}

const listeners = new Dependents<PageListener>();

const restyleAll = (): void => listeners.all().forEach((listener) => listener.restyled());

let attributes: MutationObserver | undefined;

function onAttributes(records: MutationRecord[]): void {
  for (const record of records) {
    for (const listener of listeners.of(record.target)) listener.mutated(record);
  }
}

function onHover({ target }: Event): void {
  for (const listener of listeners.of(target as Node)) listener.stateChanged();
}

/** Every element up to the root is pressed or has the focus within, but controls are styled so. */
function onUse({ target }: Event): void {
  const used = ancestry(target as Element).find(isControl) ?? (target as Node);
  for (const listener of listeners.of(used)) listener.stateChanged();
}

function onAnimation({ target }: Event): void {
  for (const listener of listeners.of(target as Node)) listener.animationStarted(target as Element);
}

const READERS = {
  size: (): number => listeners.all().reduce((sum, listener) => sum + listener.size, 0),
  restyleAll,
};

const observeRoot = perOwner((root: Node) => {
  // Our own shadow trees restyle no content from afar, and reading content changes them.
  const { host } = root as ShadowRoot;
  if (!host || !isOurs(host)) observeDistantChanges(root as Document | ShadowRoot, READERS);
  for (const type of ['pointerenter', 'pointerleave']) root.addEventListener(type, onHover, true);
  for (const type of ['pointerdown', 'pointerup', 'focusin', 'focusout']) {
    root.addEventListener(type, onUse, true);
  }
  for (const type of ['transitionrun', 'animationstart']) {
    root.addEventListener(type, onAnimation, true);
  }
});

let fontsVersion = 0;

export const getFontsVersion = (): number => fontsVersion;

/** The same text in the same style may have other glyphs now. */
function fontsChanged(): void {
  fontsVersion++;
  restyleAll();
}

const awaitedFonts = new WeakSet<Promise<FontFaceSet>>();

/** Laying text out starts the load of its fonts. WebKit does not always fire `loadingdone`. */
export function awaitFonts({ fonts }: Document): void {
  if (fonts.status !== 'loading' || awaitedFonts.has(fonts.ready)) return;
  awaitedFonts.add(fonts.ready);
  void fonts.ready.then(fontsChanged);
}

const awaitedNames = new Set<string>();

/** The wait holds no element, as it may never end. */
export function awaitDefinition(name: string): void {
  if (awaitedNames.has(name)) return;
  awaitedNames.add(name);
  customElements.whenDefined(name).then(restyleAll, () => {});
}

let printing = false;

/** The elements are drawn for printing in a listener that may come before ours, or without it. */
export const isPrinting = (): boolean => printing || window.event?.type === 'beforeprint';

function onPrint({ type }: Event): void {
  printing = type === 'beforeprint';
  restyleAll();
}

const MEDIA_FEATURES = [
  ...['prefers-color-scheme: dark', 'forced-colors', 'prefers-contrast', 'prefers-reduced-motion'],
  ...['prefers-reduced-transparency', 'hover', 'pointer: coarse'],
];

const observeDocument = perOwner((page: Document) => {
  const scope = page.defaultView ?? window;
  page.fonts.addEventListener('loadingdone', fontsChanged);
  page.addEventListener('selectionchange', () => {
    for (const listener of listeners.all()) listener.selectionChanged();
  });
  scope.addEventListener('resize', restyleAll);
  for (const type of ['beforeprint', 'afterprint']) scope.addEventListener(type, onPrint);
  scope.matchMedia('print').addEventListener('change', restyleAll);
  for (const feature of MEDIA_FEATURES) {
    scope.matchMedia(`(${feature})`).addEventListener('change', restyleAll);
  }
});

export function observePage(listener: PageListener, host: Element): void {
  const around = ancestry(host).slice(1);
  attributes ??= new MutationObserver(onAttributes);
  listeners.set(listener, around);
  for (const element of around) attributes.observe(element, { attributeOldValue: true });
  rootsOf(around).forEach(observeRoot);
  observeDocument(host.ownerDocument);
}

export function unobservePage(listener: PageListener): void {
  listeners.delete(listener);
}
