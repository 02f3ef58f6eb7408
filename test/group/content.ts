import { opaque } from '../support/pixels.js';

export const group = (style: string, content: string) =>
  `<fx-group data-subject style="${style}">${content}</fx-group>`;

/** 40 px square, unless its style says otherwise. */
export const box = (style: string, content = '') =>
  `<div style="width: 40px; height: 40px; ${style}">${content}</div>`;

export const CARD = `<div style="position: relative; width: 140px; padding: 8px; border: 3px solid #fc0;
    border-radius: 14px; background: linear-gradient(120deg, #204, #c48); color: white">
  <fx-sprite src="${opaque().url}" style="float: left; margin-right: 8px"></fx-sprite>
  <b>Fire drake</b><br>Deals 3
  <span style="position: absolute; top: -9px; right: -9px; width: 22px; border-radius: 50%;
    background: #c00; text-align: center">7</span>
</div>`;
