import { msg } from '@lingui/core/macro';
import type { ForSale } from '../../rules/rewards/changes';
import type { Message } from '../../rules/words/text';
import { PARTS, type Part } from './dress';

export interface Wearable extends ForSale {
  /** She wears one thing on each part. */
  part: Part;
  name: Message;
  sprite: string;
}

/** Children's cards hold each name with `wear-` before it, so it never changes. */
const STOCK: Record<Part, [string, number, Message][]> = {
  head: [
    ['party-hat', 15, msg`Party hat`],
    ['daisy-crown', 40, msg`Daisy crown`],
    ['chef-hat', 70, msg`Chef’s hat`],
    ['propeller-cap', 90, msg`Propeller cap`],
    ['frog-hat', 120, msg`Frog hat`],
    ['pirate-hat', 150, msg`Pirate hat`],
    ['wizard-hat', 200, msg`Wizard hat`],
    ['royal-crown', 300, msg`Royal crown`],
    ['space-helmet', 350, msg`Space helmet`],
  ],
  face: [
    ['round-glasses', 20, msg`Round glasses`],
    ['mustache', 30, msg`Curly mustache`],
    ['hero-mask', 60, msg`Hero mask`],
    ['star-glasses', 90, msg`Star glasses`],
    ['snorkel', 140, msg`Snorkel`],
  ],
  neck: [
    ['bow-tie', 10, msg`Bow tie`],
    ['jingle-bell', 35, msg`Jingle bell`],
    ['scarf', 60, msg`Cozy scarf`],
    ['pearls', 110, msg`Pearl necklace`],
  ],
  back: [
    ['balloon', 50, msg`Fish balloon`],
    ['snail-shell', 110, msg`Snail shell`],
    ['cape', 150, msg`Hero cape`],
    ['butterfly-wings', 230, msg`Butterfly wings`],
    ['dragon-wings', 270, msg`Dragon wings`],
    ['jetpack', 300, msg`Jetpack`],
  ],
};

export const WEARABLES: readonly Wearable[] = PARTS.flatMap((part) =>
  STOCK[part].map(([id, price, name]) => ({ id: `wear-${id}`, part, name, price, sprite: `wardrobe/${id}` })),
);
