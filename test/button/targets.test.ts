// Differs by browser: each has its own light dismiss, and WebKitGTK has no commands.
import { expect } from 'chai';
import '../../entries/index.js';
import { click, press, releaseMouse, skip } from '../support/browser.js';
import { frames, mount } from '../support/page.js';

const POPOVER = '<div id=p popover>Menu</div>';
const TOGGLE = 'commandfor=p command=toggle-popover';

const pointer = ($) => click($('a'));
const script = ($) => $('a').click();
const key = ($) => {
  $('a').focus();
  return press('Enter');
};
const listen = (listener) => ($) => $('a').addEventListener('click', () => listener($('p')));

/** Each row: markup in which `b-` stands for the tag, the steps, and whether `p` is open after each. */
const TABLE = [
  ['the pointer', `<b- id=a popovertarget=p>Go</b->${POPOVER}`, [pointer, pointer], [true, false]],
  ['click() and a key', `<b- id=a popovertarget=p>Go</b->${POPOVER}`, [script, key], [true, false]],
  [
    'an action',
    `<b- id=a popovertarget=p popovertargetaction=SHOW>Go</b->${POPOVER}`,
    [script, pointer],
    [true, true],
  ],
  [
    'a cancelled click',
    `<b- id=a popovertarget=p onclick="return false">Go</b->${POPOVER}`,
    [pointer, script],
    [false, false],
  ],
  [
    'a form, which a submit button only submits',
    `<form onsubmit="return false"><b- id=a popovertarget=p>Go</b-></form>${POPOVER}`,
    [script, ($) => ($('a').type = 'button'), script],
    [false, false, true],
  ],
  [
    'a target that is set as an element',
    `<b- id=a>Go</b->${POPOVER}`,
    [($) => ($('a').popoverTargetElement = $('p')), script],
    [false, true],
  ],
  [
    'a target that comes later',
    '<b- id=a popovertarget=p>Go</b->',
    [($) => $('a').insertAdjacentHTML('afterend', POPOVER), pointer, pointer],
    [false, true, false],
  ],
  [
    'a listener that opens it first',
    `<b- id=a popovertarget=p>Go</b->${POPOVER}`,
    [listen((popover) => popover.showPopover()), pointer, script],
    [false, false, false],
  ],
  [
    'a click on its <label>, and a dispatched one',
    `<label id=l for=a>Menu</label><b- id=a popovertarget=p>Go</b->${POPOVER}`,
    [($) => $('l').click(), ($) => $('a').dispatchEvent(new MouseEvent('click'))],
    [true, false],
  ],
  ['a command', `<b- id=a ${TOGGLE}>Go</b->${POPOVER}`, [pointer, pointer], [true, false]],
  [
    'a command for a dialog',
    '<b- id=a commandfor=p command=show-modal>Go</b-><dialog id=p></dialog>',
    [script],
    [true],
  ],
  [
    'a command of the page',
    `<b- id=a commandfor=p command=--open>Go</b->${POPOVER}`,
    [
      ($) =>
        $('p').addEventListener('command', ({ command, source }) =>
          $('p').togglePopover(command === '--open' && source === $('a')),
        ),
      key,
    ],
    [false, true],
  ],
];

async function run(tag: string, markup: string, steps) {
  const page = mount(markup.replaceAll('b-', tag));
  const $ = (id: string) => page.querySelector(`#${id}`);
  await $('a').rendered?.();
  const states = [];
  for (const step of steps) {
    await step($);
    await frames();
    states.push($('p').matches(':popover-open, [open]'));
  }
  page.remove();
  return states;
}

function skipMissingCommands(context: Mocha.Context, markup: string) {
  const hasCommands = 'command' in HTMLButtonElement.prototype;
  if (markup.includes('commandfor') && !hasCommands) skip(context, 'this browser has no commands');
}

describe('<fx-button> opens its target', () => {
  after(releaseMouse);

  for (const [title, markup, steps, expected] of TABLE) {
    it(`as <button> does, with ${title}`, async function () {
      skipMissingCommands(this, markup);
      expect(await run('button', markup, steps), '<button>').to.eql(expected);
      expect(await run('fx-button', markup, steps), '<fx-button>').to.eql(expected);
    });
  }
});
