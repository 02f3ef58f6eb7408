import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../editor.js';
import { isImage } from '../files/images.js';
import { objectUrl } from '../files/urls.js';
import { withAttributes } from '../model/edits.js';
import {
  FONTS,
  type Lettering,
  LIMITS,
  type OwnFile,
  type Picture,
  type PictureAttribute,
  shownFile,
} from '../model/look.js';
import { SAMPLE_PICTURES } from '../model/samples.js';
import {
  checkbox,
  choices,
  fileButton,
  inputOf,
  labelled,
  select,
  signButton,
  slider,
  textField,
} from './controls.js';
import './effect-picker.js';
import './frame-list.js';
import { thumbnail, tile, tileGroup } from './tiles.js';

const SUBJECT_NAMES = { picture: 'Picture', text: 'Text' };

const GRID_FIELDS = [
  ['columns', 'Columns', '1'],
  ['rows', 'Rows', '1'],
  ['cell-size', 'Or cell size', '32 32'],
  ['cell-gap', 'Gap', '0'],
  ['cell-margin', 'Margin', '0'],
] as const;

function isShown({ look }: Editor, name?: string): boolean {
  return name === shownFile(look.picture);
}

function sampleTile(editor: Editor, caption: string, picture: Picture): TemplateResult {
  const { pixelated, ...attributes } = picture;
  return tile({
    caption,
    chosen: isShown(editor, shownFile(picture)),
    picture: thumbnail({
      name: 'fx-sprite',
      attributes: { ...attributes, ...(pixelated !== undefined && { pixelated: true }) },
    }),
    onPick: () => editor.showSample(picture),
  });
}

/** Not an `<img>`: an SVG that is opened from one in a tab of its own could run a script. */
function fileTile(editor: Editor, file: OwnFile): TemplateResult {
  const picture = isImage(file)
    ? thumbnail({ name: 'fx-sprite', attributes: { src: objectUrl(file) } })
    : html`<code>{ }</code>`;
  const chosen = isShown(editor, file.name);
  return html`<div class="own-file">
    ${tile({ caption: file.name, chosen, picture, onPick: () => editor.showFile(file) })}
    ${signButton('×', `Remove ${file.name}`, () => editor.removeFile(file))}
  </div>`;
}

function pictureControls(editor: Editor): TemplateResult {
  const { picture } = editor.look;
  const set = (change: Picture, gesture?: string): void =>
    editor.edit(withAttributes(editor.look, change), gesture);
  const field = (name: PictureAttribute, label: string, placeholder?: string): TemplateResult =>
    textField(
      label,
      picture[name] ?? '',
      // An empty `alt` has a meaning.
      (value) => set({ [name]: name === 'alt' ? value : value || undefined }, name),
      placeholder,
    );

  return html`<div class="drop-zone">
      ${fileButton('Add your files', { multiple: true }, (files) => editor.addFiles(files))}
      <small>Or drop or paste them: images, and sheets with theirs, in any order.</small>
    </div>
    ${tileGroup(
      'Your files',
      editor.work.files.map((file) => fileTile(editor, file)),
    )}
    ${tileGroup(
      'Samples',
      Object.entries(SAMPLE_PICTURES).map(([name, sample]) => sampleTile(editor, name, sample)),
    )}
    <div class="options">
      ${field('alt', 'Description')} ${field('scale', 'Scale', '1')}
      ${editor.art!.picture.animation ? field('fps', 'Frames a second', 'its own') : ''}
      ${checkbox('Pixel art', 'pixelated' in picture, (on) => set({ pixelated: on ? '' : undefined }))}
    </div>
    <details ?hidden=${!!picture.sheet}>
      <summary>Cut into a grid</summary>
      <div class="options">
        ${GRID_FIELDS.map(([name, label, placeholder]) => field(name, label, placeholder))}
      </div>
    </details>
    <playground-frames .editor=${editor}></playground-frames>`;
}

function textControls(editor: Editor): TemplateResult {
  const { content, font, size, bold, color } = editor.look.text;
  const set = (change: Partial<Lettering>): void =>
    editor.edit(
      { ...editor.look, text: { ...editor.look.text, ...change } },
      `text ${Object.keys(change)}`,
    );
  const fonts = FONTS.map((name) => [name, name] as const);
  const sizes = { min: LIMITS.leastFontSize, max: LIMITS.fontSize, unit: 'px' };

  return html`${textField('Words', content, (content) => set({ content }))}
    <div class="options">
      ${labelled(
        'Font',
        select('Font', fonts, font, (name) => set({ font: name as Lettering['font'] })),
      )}
      ${labelled(
        'Colour',
        html`<input
          type="color"
          .value=${live(color)}
          @input=${(event: Event) => set({ color: inputOf(event).value })}
        />`,
      )}
      ${checkbox('Bold', bold, (bold) => set({ bold }))}
    </div>
    ${slider('Size', sizes, size, (size) => set({ size }))}`;
}

/** Chooses what the effects run on. */
export function artPanel(editor: Editor): TemplateResult {
  const { subject } = editor.look;
  return html`${choices('Subject', SUBJECT_NAMES, subject, (chosen) => editor.show(chosen))}
    ${subject === 'text' ? textControls(editor) : pictureControls(editor)}
    <playground-picker class="add" .editor=${editor}></playground-picker>`;
}
