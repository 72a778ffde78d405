import { msg } from '@lingui/core/macro';
import type { DefenderKind } from '../../rules/defense/catalog';
import type { DefenderId, Rank } from '../../rules/defense/run';

export const defenderSprite = (kind: DefenderId, level: Rank) => `defense/${kind}-${level}`;

export const DEFENDERS: Record<DefenderId, DefenderKind> = {
  duckling: {
    name: msg`Postie Duckling`,
    role: msg({ message: 'Quick', context: 'what a defender does' }),
    about: msg`Throws letters very fast.`,
    shot: { sprite: 'defense/shot-letter', speed: 10 },
    goodAgainst: ['quick', 'flying'],
    levels: {
      1: { cost: 50, range: 1.7, damage: 4, reload: 0.4 },
      2: { cost: 110, range: 1.85, damage: 11, reload: 0.32 },
      3: { cost: 300, range: 2, damage: 25, reload: 0.25 },
    },
  },
  tortoise: {
    name: msg`Granny Tortoise`,
    role: msg({ message: 'Far', context: 'what a defender does' }),
    about: msg`Sees far. Aims at healers, then at big ones.`,
    shot: { sprite: 'defense/shot-acorn', speed: 13 },
    picky: true,
    goodAgainst: ['heal', 'tough'],
    levels: {
      1: { cost: 80, range: 3.2, damage: 18, reload: 1.7 },
      2: { cost: 150, range: 3.7, damage: 56, reload: 1.6 },
      3: { cost: 360, range: 4.3, damage: 150, reload: 1.5 },
    },
  },
  hedgehog: {
    name: msg`Baker Hedgehog`,
    role: msg({ message: 'Splash', context: 'what a defender does' }),
    about: msg`Pies splat a whole crowd, but miss fliers.`,
    shot: { sprite: 'defense/shot-pie', speed: 5.5 },
    groundOnly: true,
    goodAgainst: ['swarm'],
    levels: {
      1: { cost: 80, range: 1.8, damage: 10, reload: 1.4, splash: 0.8 },
      2: { cost: 150, range: 1.95, damage: 29, reload: 1.3, splash: 0.9 },
      3: { cost: 360, range: 2.1, damage: 70, reload: 1.2, splash: 1.05 },
    },
  },
  seal: {
    name: msg`Juggler Seal`,
    role: msg({ message: 'Slow', context: 'what a defender does' }),
    about: msg`Snowballs slow everyone down.`,
    shot: { sprite: 'defense/shot-snowball', speed: 7 },
    goodAgainst: ['quick'],
    levels: {
      1: { cost: 60, range: 1.7, damage: 2, reload: 1.1, splash: 0.6, slow: 0.35 },
      2: { cost: 110, range: 1.9, damage: 6, reload: 1, splash: 0.8, slow: 0.45 },
      3: { cost: 240, range: 2.1, damage: 14, reload: 0.9, splash: 1, slow: 0.55 },
    },
  },
  walrus: {
    name: msg`Miner Walrus`,
    role: msg({ message: 'Pierce', context: 'what a defender does' }),
    about: msg`Drills go through armor, but miss fliers.`,
    shot: { sprite: 'defense/shot-drill', speed: 9 },
    groundOnly: true,
    goodAgainst: ['armor'],
    levels: {
      1: { cost: 90, range: 1.9, damage: 14, reload: 1.2, pierce: 3 },
      2: { cost: 160, range: 2.05, damage: 40, reload: 1.1, pierce: 4 },
      3: { cost: 380, range: 2.2, damage: 96, reload: 1, pierce: 6 },
    },
  },
  drummer: {
    name: msg`Drummer Mimi`,
    role: msg({ message: 'Helper', context: 'what a defender does' }),
    about: msg`Friends near her throw faster.`,
    shot: null,
    goodAgainst: [],
    levels: {
      1: { cost: 90, range: 1.5, damage: 0, reload: 0, boost: 0.3 },
      2: { cost: 160, range: 1.5, damage: 0, reload: 0, boost: 0.5 },
      3: { cost: 340, range: 1.5, damage: 0, reload: 0, boost: 0.75 },
    },
  },
};
