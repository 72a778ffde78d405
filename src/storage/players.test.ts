import { expect, test } from 'vitest';
import { someChild } from '../testing/children';
import { playerFormat } from './players';

test('a player stored with no music volume opens with the first one', () => {
  const { player } = someChild();
  const settings = { ...player.settings };
  delete settings.musicVolume;
  expect(playerFormat.read({ format: 1, data: { ...player, settings } })).toEqual({
    status: 'ok',
    value: { ...player, settings: { ...settings, musicVolume: 0.4 } },
  });
});
