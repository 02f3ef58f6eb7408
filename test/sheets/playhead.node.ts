import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { playhead } from '../../sources/playhead.js';

describe('playhead', () => {
  const clipOf = (durations, more = {}) => ({
    frames: durations.map((duration, name) => ({ name, duration })),
    ...more,
  });

  /** Follows `wait` as a scheduler does, and lists `frame@time`. */
  function play(clip, fps?, repeat?, most = 8) {
    const seen = [];
    for (let time = 0; seen.length < most && time < Infinity;) {
      const { frame, wait, ended } = playhead(clip, time, fps, repeat);
      seen.push(`${ended ? 'end ' : ''}${frame.name}@${Math.round(time)}`);
      time += wait;
    }
    return seen.join(' ');
  }

  it("keeps the sheet's durations", () =>
    expect(play(clipOf([100, 50, 7]), undefined, undefined, 5)).to.equal(
      '0@0 1@100 2@150 0@157 1@257',
    ));
  it('runs at 12 fps where there are none', () =>
    expect(play(clipOf([undefined, undefined]), undefined, 2)).to.equal(
      '0@0 1@83 0@167 1@250 end 1@333',
    ));
  it('lets fps and repeat override the sheet', () => {
    expect(play(clipOf([7, 9], { repeat: 3 }), 10, 1)).to.equal('0@0 1@100 end 1@200');
    expect(play(clipOf([7, 9], { repeat: 1 }), undefined, Infinity, 4)).to.equal(
      '0@0 1@7 0@16 1@23',
    );
  });

  it('does not double the ends of a ping-pong, and counts each pass', () => {
    expect(play(clipOf([10, 10, 10], { pingpong: true, repeat: 3 }))).to.equal(
      '0@0 1@10 2@20 1@30 0@40 1@50 2@60 end 2@70',
    );
    expect(play(clipOf([10, 20], { pingpong: true, repeat: 2 }))).to.equal(
      '0@0 1@10 0@30 end 0@40',
    );
  });

  it('waits for nothing while one frame shows', () => {
    expect(play(clipOf([40], { pingpong: true }))).to.equal('0@0');
    expect(play(clipOf([40], { pingpong: true, repeat: 3 }))).to.equal('0@0 end 0@120');
    expect(play(clipOf([40, 40]), 0)).to.equal('0@0');
    const [a, b] = clipOf([10, 10]).frames;
    expect(play({ frames: [a, a, b, a] }, undefined, 2)).to.equal(
      '0@0 1@20 0@30 1@60 0@70 end 0@80',
    );
  });

  it('changes frame on the millisecond, also after a day', () => {
    const clip = clipOf(Array(7).fill(undefined));
    for (const fps of [12, 24, 30, 60]) {
      for (const seconds of [1, 3, 86_400]) {
        expect(
          [-0.01, 0].map(
            (early) => playhead(clip, seconds * 1000 + early, fps, undefined).frame.name,
          ),
        ).to.eql([(seconds * fps - 1) % 7, (seconds * fps) % 7]);
      }
    }
  });

  it('shows a frame at any time', () => {
    const clip = clipOf([10, 20, 30], { pingpong: true });
    expect(playhead(clip, -50, undefined, undefined).frame.name).to.equal(0);
    for (const time of [1e18, 1e300])
      expect(clip.frames).to.include(playhead(clip, time, undefined, undefined).frame);
  });

  it('agrees with a list of every millisecond', () => {
    const durations = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(
        durations,
        fc.boolean(),
        fc.integer({ min: 1, max: 5 }),
        (lengths, pingpong, repeat) => {
          const clip = clipOf(lengths, { pingpong, repeat });
          const shown = [];
          const steps = [];
          for (let pass = 0; pass < repeat; pass++) {
            const order = pingpong && pass % 2 ? clip.frames.toReversed() : clip.frames;
            for (const frame of order.slice(pingpong && pass ? 1 : 0)) {
              shown.push(...Array(frame.duration).fill(frame));
              steps.push(...Array(frame.duration).fill((steps.at(-1) ?? -1) + 1));
            }
          }
          shown.forEach((frame, time) => {
            const wait = [...shown.slice(time), null].findIndex((later) => later !== frame);
            expect(playhead(clip, time, undefined, undefined)).to.eql({
              frame,
              step: steps[time],
              wait,
              ended: false,
            });
          });
          expect(playhead(clip, shown.length, undefined, undefined)).to.eql({
            frame: shown.at(-1),
            step: steps.at(-1),
            wait: Infinity,
            ended: true,
          });
        },
      ),
      { seed: 4, numRuns: 60 },
    );
  });
});
