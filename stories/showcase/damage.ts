const RISE = { scale: [0, 1.2, 1, 1], translate: ['0 0', '0 -20px', '0 -40px', '0 -50px'] };
const RISE_TIME = 1100;
const BURN_TIME = 500;

/** A number that pops up over a foe, and burns away. */
export async function showDamage(foe: Element, damage: number): Promise<void> {
  const number = document.createElement('fx-text');
  number.className = 'damage';
  number.ariaHidden = 'true';
  number.textContent = String(damage);
  number.effect = 'gradient(#fff3b0 #ff5a2a, mode: normal) outline(2.5 #3a0a0a)';
  foe.append(number);

  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const rise = number.animate(still ? null : RISE, { duration: RISE_TIME, fill: 'forwards' });
  await rise.finished;
  await number.playEffect('dissolve', BURN_TIME).finished.catch(() => {});
  number.remove();
}
