/** The cats that a player can be. A child who types no name gets the cat's. */
export const CATS: readonly { name: string; looks: string }[] = [
  { name: 'Ginger', looks: 'Ginger tabby' },
  { name: 'Smoky', looks: 'Gray cat with glasses' },
  { name: 'Pepper', looks: 'Black cat with a bow tie' },
  { name: 'Daisy', looks: 'White cat with a flower' },
  { name: 'Patches', looks: 'Calico cat' },
  { name: 'Twinkle', looks: 'Siamese cat with a star' },
  { name: 'Cocoa', looks: 'Brown cat with a cap' },
  { name: 'Plum', looks: 'Lilac cat with a crown' },
];

export const catSprite = (cat: number) => `menu/cat-${cat}`;
