import { expect, it } from 'vitest';
import { oneOf, readFlags, UsageError, wholeNumber } from './flags';

const read = (line: string) =>
  readFlags(line.split(' '), { count: wholeNumber(1), port: wholeNumber(1, 99), level: oneOf([1, 2, 3]) });

it('reads both ways of writing a flag, and leaves out those not given', () => {
  expect(read('--count 12 --level=3')).toStrictEqual({ count: 12, level: 3 });
});

it.each([
  ['--count 0', '--count must be a whole number of at least 1, not "0".'],
  ['--count -3', 'not "-3"'],
  ['--count 1.5', 'not "1.5"'],
  ['--count x', 'not "x"'],
  ['--count=', 'not ""'],
  ['--port 100', '--port must be a whole number from 1 to 99, not "100".'],
  ['--level 4', 'Unknown --level "4". Choose one of: 1, 2, 3.'],
  ['--count', '--count needs a value.'],
  ['--count --level 2', '--count needs a value.'],
  ['--color red', 'Unknown option --color.'],
  ['--constructor 1', 'Unknown option --constructor.'],
  ['-c 1', 'Unknown option -c.'],
  ['extra', 'Unexpected argument "extra".'],
])('refuses %s', (line, message) => {
  expect(() => read(line)).toThrow(UsageError);
  expect(() => read(line)).toThrow(message);
});
