// Differs by browser: each has its own ways of submitting forms and moving focus.
import { expect } from 'chai';
import '../../entries/index.js';
import {
  click,
  hover,
  isWebKit,
  mouseAway,
  mouseDown,
  mouseUp,
  press,
  releaseMouse,
  skip,
} from '../support/browser.js';
import { frames, mount } from '../support/page.js';
import { solid } from '../support/pixels.js';

const face = solid([0, 0.4, 0.8, 1], 90, 30).url;
const key = (id: string, name: string) => async ($) => {
  $(id).focus();
  await press(name);
};
const pointer = (id: string) => ($) => click($(id));

const ONCE_CAPTURING = { once: true, capture: true };
const entriesOf = (form, submitter?) => String(new URLSearchParams(new FormData(form, submitter)));
const dispatchClick = (element) =>
  element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));

/** Calls `listener` with the submitter of each submission of `#f`, and resolves to the first. */
function onSubmit($, listener) {
  return new Promise<HTMLButtonElement>((resolve) => {
    $('f').addEventListener('submit', ({ submitter }) => {
      listener(submitter);
      resolve(submitter);
    });
  });
}

/** Each row: markup in which `b-` stands for the tag, what the user does, and what the page then hears. */
const TABLE = [
  [
    'a click',
    '<form><b- id=a name=n value=v>Go</b-></form>',
    pointer('a'),
    ['click a', 'submit n=v'],
  ],
  [
    "a click on the label's own element",
    '<form><b- id=a><em id=e>Go</em></b-></form>',
    pointer('e'),
    ['click e', 'submit '],
  ],
  [
    'Space',
    '<form><b- id=a name=n value=v>Go</b-></form>',
    key('a', 'Space'),
    ['click a', 'submit n=v'],
  ],
  [
    'Enter',
    '<form><b- id=a name=n value=v>Go</b-></form>',
    key('a', 'Enter'),
    ['click a', 'submit n=v'],
  ],
  [
    'a press that ends elsewhere',
    '<form><b- id=a>Go</b-></form>',
    async ($) => {
      await hover($('a'));
      await mouseDown();
      await mouseAway();
      await mouseUp();
    },
    [],
  ],
  [
    'Enter in the only field',
    '<form><input id=f name=f value=1><b- id=a name=n value=v>Go</b-></form>',
    key('f', 'Enter'),
    ['click a', 'submit f=1&n=v'],
  ],
  [
    'Enter in one of two fields',
    '<form><input id=f name=f><input name=g><b- id=a name=n value=v>Go</b-></form>',
    key('f', 'Enter'),
    ['click a', 'submit f=&g=&n=v'],
  ],
  [
    'Enter in one of two fields, with no submit button',
    '<form><input id=f><input><b- id=a type=button>Go</b-></form>',
    key('f', 'Enter'),
    [],
  ],
  [
    'Enter in the only field, with no submit button',
    '<form><input id=f name=f><b- id=a type=button>Go</b-></form>',
    key('f', 'Enter'),
    ['submit f='],
  ],
  [
    'Enter in a text area',
    '<form><textarea id=f></textarea><b- id=a>Go</b-></form>',
    key('f', 'Enter'),
    [],
  ],
  [
    'Enter that is cancelled',
    '<form><input id=f onkeydown="return false"><b- id=a>Go</b-></form>',
    key('f', 'Enter'),
    [],
  ],
  [
    'Enter with a disabled default button',
    '<form><input id=f><b- id=a disabled>Go</b-></form>',
    key('f', 'Enter'),
    [],
  ],
  [
    'Enter with a disabled default button and two fields',
    '<form><input id=f><input><b- id=a disabled>Go</b-></form>',
    key('f', 'Enter'),
    [],
  ],
  [
    'Enter with a built-in button first',
    '<form><input id=f><button id=z name=z>Z</button><b- id=a name=n>Go</b-></form>',
    key('f', 'Enter'),
    ['click z', 'submit z='],
  ],
  [
    'Enter with a built-in button second',
    '<form><input id=f><b- id=a name=n>Go</b-><button name=z>Z</button></form>',
    key('f', 'Enter'),
    ['click a', 'submit n='],
  ],
  [
    'the second of two submit buttons',
    '<form><b- id=a name=n value=1>A</b-><b- id=b name=n value=2>B</b-></form>',
    pointer('b'),
    ['click b', 'submit n=2'],
  ],
  [
    'one submit button after the other',
    '<form><b- id=a name=n value=1>A</b-><b- id=b name=m value=2>B</b-></form>',
    ($) => {
      $('a').click();
      $('b').click();
      $('a').form.requestSubmit();
    },
    ['click a', 'submit n=1', 'click b', 'submit m=2', 'submit '],
  ],
  [
    'a value between two fields',
    '<form><input name=f><b- id=a name=n value=v>Go</b-><input name=g></form>',
    pointer('a'),
    ['click a', 'submit f=&n=v&g='],
  ],
  [
    'form=',
    '<form id=x><input name=x></form><form><input name=y><b- id=a form=x name=n>Go</b-></form>',
    pointer('a'),
    ['click a', 'submit x=&n='],
  ],
  [
    'Enter, with the button outside by form=',
    '<b- id=a form=x name=n>Go</b-><form id=x><input id=f><input></form>',
    key('f', 'Enter'),
    ['click a', 'submit n='],
  ],
  [
    'a form that is not there',
    '<form><b- id=a form=nowhere>Go</b-></form>',
    pointer('a'),
    ['click a'],
  ],
  [
    'validation',
    '<form><input id=f required><b- id=a>Go</b-></form>',
    pointer('a'),
    ['click a', 'invalid f'],
  ],
  [
    'formnovalidate',
    '<form><input name=f required><b- id=a formnovalidate>Go</b-></form>',
    pointer('a'),
    ['click a', 'submit f='],
  ],
  [
    'reset',
    '<form><input id=f name=reset value=1><b- id=a type=RESET>Go</b-></form>',
    async ($, log) => {
      $('f').value = '2';
      await click($('a'));
      log.push($('f').value);
    },
    ['click a', 'reset', '1'],
  ],
  ['type=button', '<form><b- id=a type=button>Go</b-></form>', pointer('a'), ['click a']],
  [
    'an unknown type',
    '<form><b- id=a type=menu>Go</b-></form>',
    pointer('a'),
    ['click a', 'submit '],
  ],
  [
    'a click that it cancels',
    '<form><b- id=a onclick="return false">Go</b-></form>',
    pointer('a'),
    ['click a'],
  ],
  [
    'a click that an ancestor cancels',
    '<div onclick="return false"><form><b- id=a>Go</b-></form></div>',
    pointer('a'),
    ['click a'],
  ],
  [
    'a click that is stopped',
    '<form><b- id=a onclick="event.stopPropagation()">Go</b-></form>',
    pointer('a'),
    ['click a', 'submit '],
  ],
  [
    'a click that is stopped at once',
    '<form><b- id=a onclick="event.stopImmediatePropagation()">Go</b-></form>',
    pointer('a'),
    ['click a', 'submit '],
  ],
  [
    'a click that disables it',
    '<form><b- id=a onclick="this.disabled = true">Go</b-></form>',
    pointer('a'),
    ['click a'],
  ],
  [
    'click() from a script, which submits before it returns',
    '<form><b- id=a>Go</b-></form>',
    ($, log) => {
      $('a').click();
      log.push('returned');
    },
    ['click a', 'submit ', 'returned'],
  ],
  [
    'disabled',
    '<form><b- id=a disabled><em id=e>Go</em></b-></form>',
    async ($) => {
      await click($('e'));
      $('a').click();
    },
    [],
  ],
  [
    'a disabled fieldset',
    '<form><fieldset disabled><b- id=a>Go</b-></fieldset></form>',
    pointer('a'),
    [],
  ],
  [
    'a fieldset that is enabled again',
    '<form><fieldset id=s disabled><b- id=a>Go</b-></fieldset></form>',
    ($) => {
      $('s').disabled = false;
      return click($('a'));
    },
    ['click a', 'submit '],
  ],
  [
    'the legend of a disabled fieldset',
    '<form><fieldset disabled><legend><b- id=a>Go</b-></legend></fieldset></form>',
    pointer('a'),
    ['click a', 'submit '],
  ],
  [
    'a label whose text a framework replaces',
    '<form><b- id=a name=n onclick="this.textContent = \'Sending\'">Go</b-></form>',
    async ($, log) => {
      await click($('a'));
      $('a').textContent = 'Again';
      await click($('a'));
      await frames(3);
      log.push($('a').innerHTML);
    },
    ['click a', 'submit n=', 'click a', 'submit n=', 'Sending'],
  ],
  [
    'a <label for>',
    '<form><label id=l for=a>Name</label> <b- id=a>Go</b-></form>',
    pointer('l'),
    ['click l', 'click a', 'submit '],
  ],
  [
    'Tab, past a disabled one',
    '<input id=f><b- id=a disabled>A</b-><b- id=b>B</b-><input id=g>',
    async ($, log) => {
      $('f').focus();
      for (let i = 0; i < 2; i++) {
        await press('Tab');
        log.push(document.activeElement.id);
      }
    },
    ['b', 'g'],
  ],
  [
    'formaction, formmethod and formtarget',
    `<iframe name=t id=t></iframe>
    <form action=/nowhere method=post data-send><b- id=a name=n value=v formaction=/sent formmethod=get formtarget=t>Go</b-></form>`,
    async ($, log) => {
      const arrived = new Promise(
        (resolve) => ($('t').onload = () => $('t').contentWindow.location.search && resolve(0)),
      );
      await click($('a'));
      await arrived;
      log.push($('t').contentWindow.location.pathname + $('t').contentWindow.location.search);
    },
    ['click a', 'submit n=v', '/sent?n=v'],
  ],
  [
    "a dialog's form",
    '<dialog id=d open><form method=dialog data-send><b- id=a value=yes>Go</b-></form></dialog>',
    async ($, log) => {
      await click($('a'));
      log.push(`${$('d').open} ${$('d').returnValue}`);
    },
    ['click a', 'submit ', 'false yes'],
  ],
  [
    'a custom error, which stops the form',
    '<form><b- id=a>Go</b-></form>',
    ($, log) => {
      $('a').setCustomValidity('No');
      $('a').click();
      log.push($('a').validationMessage, $('a').validity.customError, $('a').checkValidity());
      $('a').setCustomValidity('');
      log.push($('a').validity.valid, $('a').willValidate, $('a').reportValidity());
    },
    ['click a', 'invalid a', 'invalid a', 'No', true, false, true, true, true],
  ],
  [
    'a custom error where it does not validate',
    '<form id=f><b- id=a>Go</b-><b- id=b disabled>Go</b-></form>',
    ($, log) => {
      for (const id of 'ab') $(id).setCustomValidity('No');
      $('a').type = 'button';
      for (const id of 'ab') log.push($(id).willValidate, $(id).validationMessage);
      log.push($('f').checkValidity());
    },
    [false, '', false, '', true],
  ],
  [
    '`command` without `commandfor`',
    '<form><b- id=a command=--go>Go</b-></form>',
    async ($, log) => {
      await click($('a'));
      log.push($('a').type);
    },
    ['click a', 'button'],
  ],
  [
    'a submitter that is disabled, and enabled later',
    '<form id=f><b- id=a>Go</b-></form>',
    async ($, log) => {
      const submitter = onSubmit($, (submitter) => (submitter.disabled = true));
      await click($('a'));
      await click($('a'));
      $('a').click();
      log.push($('a').disabled);
      (await submitter).disabled = false;
      $('a').click();
      $('a').click();
    },
    ['click a', 'submit ', true, 'click a', 'submit '],
  ],
  [
    'a submitter that is used after its label has changed',
    '<form id=f><input name=x><b- id=a name=n value=v>Go</b-><input name=y></form>',
    async ($, log) => {
      const submitting = onSubmit($, () => ($('a').textContent = 'Sending'));
      $('a').click();
      const submitter = await submitting;
      $('a').replaceChildren('Sent');
      await new Promise((resolve) => setTimeout(resolve, 20));
      log.push(entriesOf($('f'), submitter), entriesOf($('f')));
      $('a').value = 'w';
      log.push(entriesOf($('f'), submitter));
    },
    ['click a', 'submit x=&n=v&y=', 'x=&n=v&y=', 'x=&y=', 'x=&n=w&y='],
  ],
  [
    'a submitter that is read and restyled',
    '<form id=f><b- id=a name=n class=big data-row=7><i>Go</i></b-></form>',
    ($, log) => {
      onSubmit($, (submitter) => {
        const { id, name, value, dataset, textContent, innerHTML } = submitter;
        log.push(id, name, value, dataset.row, textContent, innerHTML);
        submitter.classList.add('busy');
        submitter.setAttribute('aria-busy', 'true');
        submitter.innerHTML = '<u>Wait</u>';
      });
      $('a').click();
      log.push($('a').className, $('a').ariaBusy, $('a').innerHTML);
      log.push($('f').elements.n === $('a'), $('f').querySelectorAll('.big, [data-row]').length);
    },
    [
      ...['click a', 'a', 'n', '', '7', 'Go', '<i>Go</i>', 'submit n='],
      ...['big busy', 'true', '<u>Wait</u>', true, 1],
    ],
  ],
  [
    'a form that disables all its controls, and restores them',
    '<form id=f><b- id=a>Go</b-></form>',
    async ($) => {
      const before = new Map();
      const submitting = onSubmit($, () => {
        for (const control of $('f').elements) {
          before.set(control, control.disabled);
          control.disabled = true;
        }
      });
      $('a').click();
      await submitting;
      $('a').click();
      for (const [control, disabled] of before) control.disabled = disabled;
      $('a').click();
    },
    ['click a', 'submit ', 'click a', 'submit '],
  ],
  [
    'Enter after it has submitted, changed its type, and been cloned',
    '<form><input id=f name=f><b- id=a name=n>Go</b-></form>',
    async ($) => {
      $('a').click();
      await key('f', 'Enter')($);
      const clone = $('a').cloneNode(true);
      $('a').type = 'button';
      $('a').after(Object.assign(clone, { id: 'b', name: 'm' }));
      await press('Enter');
    },
    ['click a', 'submit f=&n=', 'click a', 'submit f=&n=', 'click b', 'submit f=&m='],
  ],
  [
    'a click that the document stops on its way down',
    '<form><b- id=a>Go</b-></form>',
    async ($, log) => {
      for (const act of [() => click($('a')), () => $('a').click(), () => dispatchClick($('a'))]) {
        document.addEventListener('click', (event) => event.stopPropagation(), ONCE_CAPTURING);
        await act();
        log.push('done');
      }
    },
    ['submit ', 'done', 'submit ', 'done', 'submit ', 'done'],
  ],
  [
    'a dispatched click that is stopped at once',
    '<form><b- id=a onclick="event.stopImmediatePropagation()">Go</b-></form>',
    ($, log) => {
      log.push(dispatchClick($('a')));
    },
    ['click a', 'submit ', true],
  ],
  [
    'events that are no activation',
    '<form><b- id=a><em id=e>Go</em></b-></form>',
    ($) => {
      $('a').dispatchEvent(new Event('click', { bubbles: true }));
      $('e').dispatchEvent(new MouseEvent('click'));
    },
    ['click a', 'click e'],
  ],
  [
    'clicks inside a <summary> and a <label>',
    `<details id=d><summary><b- id=a>Go</b-></summary></details>
    <label><input id=c type=checkbox><b- id=b>Go</b-></label>`,
    async ($, log) => {
      for (const act of [click, (button) => button.click(), dispatchClick]) {
        for (const id of 'ab') await act($(id));
        log.push($('d').open || $('c').checked);
      }
    },
    ['click a', 'click b', false, 'click a', 'click b', false, 'click a', 'click b', false],
  ],
  [
    'click() within its own click',
    '<form><b- id=a onclick="this.click()">Go</b-></form>',
    ($) => $('a').click(),
    ['click a', 'submit '],
  ],
  [
    'a click that removes it',
    '<form><b- id=a onclick="this.remove()">Go</b-></form>',
    pointer('a'),
    ['click a'],
  ],
];

async function run(tag: string, markup: string, act) {
  const page = mount(
    markup.replaceAll('<b-', `<${tag} src="${face}"`).replaceAll('</b-', `</${tag}`),
  );
  const log = [];
  page.addEventListener('click', ({ target }) => target.id && log.push(`click ${target.id}`), true);
  page.addEventListener('reset', () => log.push('reset'));
  page.addEventListener(
    'invalid',
    (event) => {
      event.preventDefault();
      log.push(`invalid ${event.target.id}`);
    },
    true,
  );
  page.addEventListener('submit', (event) => {
    if (!('send' in event.target.dataset)) event.preventDefault();
    log.push(`submit ${entriesOf(event.target, event.submitter)}`);
  });
  await Promise.all([...page.querySelectorAll('fx-button')].map((element) => element.rendered()));
  await act((id) => page.querySelector(`#${id}`), log);
  await frames(2);
  page.remove();
  return log;
}

describe('<fx-button> does what <button> does on', () => {
  after(releaseMouse);

  for (const [title, markup, act, expected] of TABLE) {
    it(title, async function () {
      if (markup.includes('command=') && !('command' in HTMLButtonElement.prototype)) {
        skip(this, 'this browser has no commands');
      }
      // WebKitGTK 2.50's own button acts on any event named click, against the DOM standard.
      const isNativeWrong = title === 'events that are no activation' && isWebKit;
      if (!isNativeWrong) expect(await run('button', markup, act), '<button>').to.eql(expected);
      expect(await run('fx-button', markup, act), '<fx-button>').to.eql(expected);
    });
  }
});

describe('<fx-button> has the events of <button>, in their order, on', () => {
  after(releaseMouse);

  const TYPES = 'pointerdown mousedown focusin pointerup mouseup keydown keypress keyup click'
    .concat(' submit formdata reset')
    .split(' ');
  const MARKUP = '<form id=x><input id=f><b- id=a>Go</b-><b- id=r type=reset>Reset</b-></form>';

  /** Each event as the window and the button hear it, going down and coming up. */
  const recording = (act) => async ($, log) => {
    const listening = new AbortController();
    const places = Object.entries({ window, button: $('a') });
    for (const [place, target] of places) {
      for (const type of TYPES) {
        for (const capture of [true, false]) {
          const note = (event) => log.push(`${type} ${event.target.id} at ${place} ${capture}`);
          target.addEventListener(type, note, { capture, signal: listening.signal });
        }
      }
    }
    await act($);
    await frames();
    listening.abort();
  };

  for (const [title, act] of Object.entries({
    'a click': pointer('a'),
    'a reset': pointer('r'),
    'click()': ($) => $('a').click(),
    Space: key('a', 'Space'),
    Enter: key('a', 'Enter'),
    'Enter in a field': key('f', 'Enter'),
  })) {
    it(title, async () => {
      const native = await run('button', MARKUP, recording(act));
      expect(native.join()).to.match(/click . at window false.*(submit|reset) x at window true/);
      expect(await run('fx-button', MARKUP, recording(act))).to.eql(native);
    });
  }
});
