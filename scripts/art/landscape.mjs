import { gradient, radial, roughen, seeded, svg, times } from './tools.mjs';

const random = seeded(20251);

const rough = (points, depth, size) => roughen(points, depth, size, random);

function peak(x, top, half, fill, lit, snow) {
  const side = (to) =>
    rough(
      [
        [x, top],
        [x + to * 0.45, top + (262 - top) * 0.55],
        [x + to, 262],
      ],
      3,
      7,
    );
  const [left, right, spine] = [side(-half), side(half), side(half * 0.12)];
  const outline = [...left.toReversed(), ...right];
  const cap = [
    ...left.slice(0, 6).reverse(),
    ...right.slice(0, 6),
    ...rough([right[5], left[5]], 3, 11).map(([px, py], i) => [px, py + (i % 2) * 9]),
  ];
  return `<path d="M${outline}z" fill="url(#${fill})"/>${snow ? `<path d="M${cap}z" fill="#c9c2f2"/>` : ''}
    <path d="M${[...spine.toReversed(), ...(x < 400 ? right : left)]}z" fill="url(#${lit})"/>`;
}

function pine(x, y, height, dark, light) {
  const tiers = height > 50 ? 8 : 3;
  const edge = (sign) =>
    Array.from({ length: tiers }, (_, i) => {
      const [down, wide] = [
        (i + 1) / tiers,
        ((height * 0.24 * (i + 1.4)) / tiers) * random(0.85, 1.1),
      ];
      return [
        [x + sign * wide, y - height * (1 - down * 0.92)],
        [x + sign * wide * 0.4, y - height * (1.01 - down * 0.92)],
      ];
    }).flat();
  const [left, right] = [edge(-1), edge(1)];
  const top = [x, y - height];
  return `<path d="M${[top, ...left, [x - height / 50, y], [x + height / 50, y], ...right.toReversed()]}z" fill="${dark}"/>${
    light ? `<path d="M${[top, ...(x < 400 ? right : left)]}z" fill="${light}"/>` : ''
  }`;
}

function cloud(x, y, size) {
  return `<g filter="url(#haze)">${times(
    9,
    () => `<ellipse cx="${x + random(-size, size)}" cy="${y + random(-7, 7)}"
     rx="${size * random(0.3, 0.7)}" ry="${random(3, 9)}" fill="url(#cloud)" opacity=".8"/>`,
  )}</g>`;
}

function tower(x, top, width) {
  return `<path d="M${x} 232V${top}h${width}V232z" fill="url(#wall)"/><path d="M${x - 2.5} ${top}l${width / 2 + 2.5} ${-width * 1.6} ${width / 2 + 2.5} ${width * 1.6}z" fill="url(#roof)"/>
    <path d="M${x + width / 2} ${top + 6}v3" stroke="#ffe58a" stroke-width="2.6" stroke-linecap="round"/>`;
}

/** A lake at sunset. */
export function landscape() {
  const far = `${peak(500, 128, 150, 'far', 'glow', true)}${peak(610, 96, 170, 'far', 'glow', true)}${peak(290, 140, 130, 'far', 'glow', true)}
    ${peak(160, 66, 200, 'near', 'glow', true)}${peak(30, 120, 150, 'near', 'glow', true)}
    <rect y="205" width="640" height="57" fill="url(#mist)"/>
    ${times(110, (i) => pine(i * 6 + random(-3, 3), 263, random(9, 22) * (0.45 + Math.abs(i * 6 - 400) / 300), '#3a4a7c'))}
    <path d="M${rough(
      [
        [452, 263],
        [484, 226],
        [556, 222],
        [610, 263],
      ],
      3,
      5,
    )}z" fill="url(#crag)"/>
    <path d="M492 232v-28h58v28z" fill="url(#wall)"/>${tower(512, 168, 16)}${tower(486, 194, 12)}${tower(530, 182, 10)}${tower(545, 196, 12)}
    <path d="M515 232v-9a5 5 0 0 1 10 0v9z" fill="#ffcf6b"/>
    ${times(26, (i) => pine(462 + i * 6, 264 - random(0, 16) * Math.sin(i / 8.2), random(14, 26), '#24405a', '#38606a'))}`;
  const flower = () => {
    const [x, y] = [random(0, 640), random(378, 400)];
    return `<circle cx="${x}" cy="${y}" r="${random(1, 2.4)}" fill="${['#ff5a6e', '#ffd84a', '#fff', '#b98cff'][Math.floor(random(0, 4))]}"/>`;
  };
  return svg(
    640,
    400,
    `<defs>
    ${gradient('sky', ['#1d3a8f', '#4a68c4', '#b685c9', '#ffa58a', '#ffe3a1'])}${radial('sun', ['#fffdf0', '#ffe9a8b0', '#ffc27a40', '#ffb06a00'])}
    ${gradient('cloud', ['#8f7cc9', '#ffb9a6', '#ffe2b8'])}${gradient('far', ['#6a66b8', '#a583bb'])}${gradient('near', ['#3f4694', '#7467ad'])}
    ${gradient('glow', ['#ffd9c2e0', '#f79a9a80', '#f79a9a10'])}${gradient('mist', ['#ffd0b000', '#ffd0b0a0'])}
    ${gradient('lake', ['#ffd9a0', '#d98fa8', '#3f7fbf', '#14487f'])}${gradient('grass', ['#8fc04a', '#2f7a3c', '#123c30'])}
    ${gradient('crag', ['#a9788c', '#353a66'], 'x2="1" y2=".6"')}${gradient('wall', ['#ffd9b8', '#6f6396'], '')}${gradient('roof', ['#ff6a52', '#7c2148'], '')}
    <filter id="haze" x="-20%" y="-60%" width="140%" height="220%"><feGaussianBlur stdDeviation="2.5 1"/></filter></defs>
    <rect width="640" height="400" fill="#14487f"/><rect width="640" height="263" fill="url(#sky)"/>
    <circle cx="396" cy="206" r="150" fill="url(#sun)"/><circle cx="396" cy="206" r="21" fill="#fffbe6"/>
    ${cloud(330, 70, 70)}${cloud(520, 48, 80)}${cloud(60, 44, 70)}${cloud(420, 138, 60)}
    <g id="shore">${far}</g>
    <rect y="262" width="640" height="138" fill="url(#lake)"/>
    <g filter="url(#haze)" opacity=".5"><use href="#shore" transform="matrix(1 0 0 -.62 0 425)"/></g>
    ${times(70, () => {
      const y = random(265, 372);
      return `<path d="M${388 + random(-1, 1) * (y - 245) * 0.45} ${y}h${random(5, 24)}" stroke="#fff3c9" stroke-width="${random(0.5, 1.5)}" opacity="${(390 - y) / 130}"/>`;
    })}
    ${times(50, () => `<path d="M${random(0, 640)} ${random(270, 380)}h${random(10, 44)}" stroke="#cfe3ff" stroke-width=".7" opacity=".3"/>`)}
    <path d="M288 312h38l-7 7h-25z" fill="#3a2440"/><path d="M306 310v-36c-8 12-14 24-16 36z" fill="#e8484f"/><path d="M308 310v-32c8 10 13 20 15 32z" fill="#fff1dc"/>
    <path d="M0 326c90-10 150 30 260 44s250 4 380-30v60H0z" fill="url(#grass)"/>
    ${pine(98, 352, 128, '#12383a', '#2b6a4a')}${pine(38, 360, 205, '#0c2a30', '#205840')}${pine(146, 360, 72, '#12383a', '#3a7d4c')}${pine(616, 372, 130, '#0c2a30', '#205840')}
    ${times(240, () => `<path d="M${random(0, 640)} ${random(380, 404)}q0-6 ${random(-4, 4)}-${random(7, 13)}" fill="none" stroke="${random() < 0.5 ? '#6fae48' : '#1f5c38'}"/>`)}
    ${times(90, flower)}
    <path d="M300 112q5-5 9 1 4-6 9-2M326 100q4-4 7 1 3-5 7-2M282 98q3-3 6 1 3-4 6-2" fill="none" stroke="#33305f" stroke-width="1.3"/>`,
  );
}

/** A clearing for units to stand on, transparent above its far edge. */
export function meadow() {
  const tuft = () => {
    const [x, y] = [random(0, 800), random(40, 300)];
    const size = 2 + y / 50;
    return `<path d="M${x} ${y}l${-size} ${-size * 1.4} ${size * 1.2} ${size * 0.7} ${size * 0.4} ${-size * 1.5} ${size * 0.5} ${size * 1.5} ${size} ${-size * 0.6} ${-size} ${size * 1.3}z"
      fill="${random() < 0.5 ? '#a5cf5c' : '#1f5c38'}" opacity=".55"/>`;
  };
  const stone = () => {
    const [x, y, size] = [random(120, 680), random(80, 200), random(3, 9)];
    return `<ellipse cx="${x}" cy="${y}" rx="${size}" ry="${size / 2.4}" fill="url(#stone)" opacity=".6"/>`;
  };
  return svg(
    800,
    300,
    `${gradient('grass', ['#8fbb52', '#3f8a42', '#1c5238', '#0e2a28'])}${gradient('stone', ['#e8cfa8', '#6b4a44'])}
    ${radial('earth', ['#d2a56e', '#bb8f5e', '#a8875599', '#a8875500'])}
    ${times(70, (i) => `<circle cx="${i * 12}" cy="${34 - 10 * Math.sin(i / 22)}" r="${random(7, 16)}" fill="${random() < 0.5 ? '#2b6a4a' : '#3d8049'}"/>`)}
    <path d="M0 36q400-26 800 0v264H0z" fill="url(#grass)"/>${times(260, tuft)}
    <ellipse cx="400" cy="138" rx="400" ry="104" fill="url(#earth)"/>${times(34, stone)}`,
  );
}
