export const DEFEAT_LINES: readonly string[] = [
  'I meant to lie down just there.',
  'That was a nap. A very sudden nap.',
  'Good thing cats come with spares!',
  'My tail was in the way. I have told it so.',
  'I was only checking that the ground is still soft.',
  'Cats always land on their feet. Sooner or later.',
];
