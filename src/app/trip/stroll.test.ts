import { expect, test } from 'vitest';
import { WILDS } from '../../content/trip/wilds';
import { layCourse } from '../../rules/trip/course';
import { replay } from '../../rules/trip/field';
import { loadErrand } from './errands';
import { Stroll } from './stroll';

const course = layCourse(
  { seed: 1, legs: 5, grade: 3 },
  await loadErrand('ducklings'),
  WILDS['sunny-village'],
);

function strolling() {
  const stroll = new Stroll(course, ['']);
  const rests = [];
  stroll.events.listen((event) => event.type === 'rested' && rests.push(event.letters));
  const wait = (ms) => Array.from({ length: ms / 20 }, () => stroll.advance(20));
  return { stroll, rests, wait };
}

test('a key that is tapped between two frames is one step, and one that is held walks on', () => {
  const { stroll, rests, wait } = strolling();
  stroll.steer('keys', 'right');
  stroll.steer('keys', null);
  wait(1000);
  stroll.steer('keys', 'left');
  wait(3000);
  // She stops at the border, and does not push at it for ever.
  expect(rests).toEqual(['r', 'lll']);
});

test('a key takes over from Go to, and what is saved leads to where she stands', () => {
  const { stroll, rests, wait } = strolling();
  stroll.goTo();
  wait(100);
  stroll.act();
  wait(2000);
  expect(rests).toEqual(['ra']);
  expect(replay(course, rests)).toEqual(stroll.field.value);
});
