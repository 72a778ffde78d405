import type { Trait } from '../../rules/defense/catalog';

export const pounds = (coins: number) => `£${coins.toLocaleString('en-US')}`;

export const titled = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const TRAIT_ICONS: Record<Trait, string> = {
  quick: 'defense/quick',
  swarm: 'defense/swarm',
  armor: 'defense/armor',
  flying: 'defense/flying',
  heal: 'defense/heal',
  tough: 'shared/heart',
};
